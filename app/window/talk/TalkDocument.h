#pragma once

#include "app/models/talk/TalkModel.h"
#include "app/window/document/Document.h"

namespace katascope {

/// The open talk, the slide that is selected, and every edit, each of which can be undone.
///
/// An edit that would take the talk past its limits is refused, so that it can always be saved.
class TalkDocument : public Document {
  Q_OBJECT

public:
  /// A run of edits to the same field of the same slide is undone together.
  enum class Field { None, Notes, Range, Timer };

  /// A slide that is being typed, and is not in the talk yet.
  struct Draft {
    TalkSlide slide;
    /// Of the slide that it will replace. Not valid for a new one.
    QPersistentModelIndex place{};
  };

  explicit TalkDocument(QWidget* window);

  void startNew();
  /// Leaves the open talk if openTalk() refuses the file.
  void open(const QString& path);
  /// Takes a talk that has been read already. One of the program's own gets no path to save to.
  void adopt(const TalkReading& reading, const QString& path);

  /// The same for one that would be lost unless it is saved.
  void adoptUnsaved(const Talk& talk);

  TalkModel& model() { return model_; }
  const Talk& talk() const { return model_.talk(); }
  /// -1 if there are no slides.
  int currentRow() const { return currentRow_; }
  /// Null if there are no slides.
  const TalkSlide* current() const;

  void setDraft(std::optional<Draft> draft);

  void select(int row);

  /// `name` is for the Undo entry of the menu. The slide goes after the current one.
  bool insert(const TalkSlide& slide, const QString& name);
  bool replace(int row, const TalkSlide& slide, const QString& name, Field field = Field::None);
  /// As one edit. There are as many as before.
  void replaceAll(const std::vector<TalkSlide>& slides, const QString& name);
  void remove(int row);
  void move(int from, int to);
  void setTitle(const QString& title);
  void setTheme(const QString& id);

signals:
  /// The talk or the selection has changed.
  void changed();
  void draftChanged();

private:
  QString title() const override { return talk().title; }
  Writer writer() const override;
  Writer writerOfUnsaved() const override;
  Result<void> restore(const QString& copy) override;

  /// Leaves nothing to undo.
  void reset(Talk talk);
  Talk talkWithDraft() const;
  /// Whether the talk, as `change` would leave a copy of it, may be kept.
  bool allows(const std::function<void(Talk&)>& change);
  /// Selects the row that `change` gives.
  std::function<void()> selecting(std::function<int()> change);

  TalkModel model_;
  int currentRow_ = -1;
  std::optional<Draft> draft_;
  /// While the model changes, its views move their selections, which is not the user's choice.
  bool changing_ = false;
};

} // namespace katascope
