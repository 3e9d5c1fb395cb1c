#pragma once

#include "app/models/talk/TalkModel.h"

#include <QUndoStack>

namespace katascope {

/// The open talk, the slide that is selected, and every edit, each of which can be undone.
///
/// An edit that would take the talk past its limits is refused, so that it can always be saved.
class TalkEditor : public QObject {
  Q_OBJECT

public:
  /// A run of edits to the same field of the same slide is undone together.
  enum class Field { None = -1, Title, Notes, Range };

  /// A slide that is being typed, and is not in the talk yet.
  struct Draft {
    TalkSlide slide;
    /// Of the slide that it will replace. Not valid for a new one.
    QPersistentModelIndex place{};
  };

  using QObject::QObject;

  TalkModel& model() { return model_; }
  const Talk& talk() const { return model_.talk(); }
  QUndoStack& history() { return history_; }
  bool isModified() const { return !history_.isClean(); }
  /// -1 if there are no slides.
  int currentRow() const { return currentRow_; }
  /// Null if there are no slides.
  const TalkSlide* current() const;

  bool hasDraft() const { return draft_.has_value(); }
  /// What should outlive a crash.
  Talk talkWithDraft() const;
  void setDraft(std::optional<Draft> draft);

  /// Leaves nothing to undo.
  void reset(Talk talk);
  void select(int row);

  /// `name` is for the Undo entry of the menu. The slide goes after the current one.
  bool insert(const TalkSlide& slide, const QString& name);
  bool replace(int row, const TalkSlide& slide, const QString& name, Field field = Field::None);
  void remove(int row);
  void move(int from, int to);
  void setTitle(const QString& title);
  void setTheme(const QString& id);

signals:
  /// The talk or the selection has changed.
  void changed();
  void draftChanged();
  void refused(const QString& reason);

private:
  /// Whether the talk, as `change` would leave a copy of it, may be kept.
  bool allows(const std::function<void(Talk&)>& change);
  /// Selects the row that `change` gives.
  std::function<void()> selecting(std::function<int()> change);

  TalkModel model_;
  QUndoStack history_;
  int currentRow_ = -1;
  std::optional<Draft> draft_;
  /// While the model changes, its views move their selections, which is not the user's choice.
  bool changing_ = false;
};

} // namespace katascope
