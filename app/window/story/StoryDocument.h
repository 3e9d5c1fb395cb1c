#pragma once

#include "app/models/SlideSpec.h"
#include "app/window/document/Document.h"
#include "core/story/Edits.h"

namespace katascope {

/// The user's open story, and every edit of it, each of which can be undone.
class StoryDocument : public Document {
  Q_OBJECT

public:
  using ChapterWords = std::string story::Chapter::*;
  using StoryWords = std::string story::Story::*;

  explicit StoryDocument(QWidget* window);

  void open(const QString& path);
  /// Takes a story that has been read already. The path is empty if it has no file.
  void adopt(const SharedStory& story, const QString& path, const QString& remark);
  /// The same for one that would be lost unless it is saved.
  void adoptUnsaved(const SharedStory& story, const QString& remark);

  /// Its file, or that of the practice that it is a copy of. Empty if it has neither.
  QString origin() const { return path().isEmpty() ? practicePath_ : path(); }
  /// Null until one is opened.
  const SharedStory& story() const { return story_; }

  /// `step` is where the reader is, and undoing returns there. A run of edits to the same words is
  /// undone together.
  void reword(Step step, ChapterWords words, const QString& text);
  void reword(Step step, StoryWords words, const QString& text);
  void direct(Step step, const story::Direction& show);
  void setHidden(Step step, const std::string& file, bool hidden);
  /// From every chapter.
  void removeFile(Step step, const std::string& file);
  void setClosesWithRhythm(Step step, bool closes);

  void merge(const story::ChapterSet& chapters);
  void drop(const story::ChapterSet& chapters);
  void keepOnly(const story::ChapterSet& chapters);

signals:
  /// By an edit, or by undoing one. `step` is where it can be seen.
  void edited(const katascope::SharedStory& before, katascope::Step step);

private:
  using Change = std::function<Result<story::Story>(story::Story)>;
  using ChapterChange = Result<story::Story> (*)(story::Story, const story::ChapterSet&);
  /// An edit keeps what was done, and not the stories before and after, which may be megabytes.
  struct MadeChange {
    Change change;
    QString field;
    std::shared_ptr<const MadeChange> earlier;
  };

  QString title() const override;
  Writer writer() const override;
  Result<void> restore(const QString& copy) override;

  /// Leaves nothing to undo.
  void reset(SharedStory story);
  story::Story storyAfter(const MadeChange* last) const;
  void enter(story::Story story, Step step);

  void push(const QString& name, Change change, Step before, Step after, const QString& field = {});
  void pushOnChapters(const QString& name, ChapterChange edit, const story::ChapterSet& chapters,
                      Step after);

  /// Undoing makes the edits before it again, on this.
  SharedStory opened_;
  QString practicePath_;
  SharedStory story_;
  std::shared_ptr<const MadeChange> latest_;
};

} // namespace katascope
