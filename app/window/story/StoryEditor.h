#pragma once

#include "app/models/SlideSpec.h"
#include "core/story/Edits.h"

#include <QUndoStack>

namespace katascope {

/// The user's open story, and every edit of it, each of which can be undone.
class StoryEditor : public QObject {
  Q_OBJECT

public:
  using ChapterWords = std::string story::Chapter::*;
  using StoryWords = std::string story::Story::*;

  using QObject::QObject;

  /// Null until one is opened.
  const SharedStory& story() const { return story_; }
  QUndoStack& history() { return history_; }
  /// Leaves nothing to undo.
  void reset(SharedStory story);

  /// `step` is where the reader is, and undoing returns there. A run of edits to the same words is
  /// undone together.
  void reword(Step step, ChapterWords words, const QString& text);
  void reword(Step step, StoryWords words, const QString& text);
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
  void refused(const QString& reason);

private:
  using Field = std::variant<std::monostate, ChapterWords, StoryWords>;
  using Change = std::function<Result<story::Story>(story::Story)>;
  using ChapterChange = Result<story::Story> (*)(story::Story, const story::ChapterSet&);
  class Edit;

  void push(const QString& name, Change change, Step before, Step after, Field field = {});
  void pushOnChapters(const QString& name, ChapterChange edit, const story::ChapterSet& chapters,
                      Step after);

  /// Undoing makes the edits before it again, on this.
  SharedStory opened_;
  SharedStory story_;
  QUndoStack history_;
};

} // namespace katascope
