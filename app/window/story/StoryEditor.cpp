#include "app/window/story/StoryEditor.h"

#include "app/files/Files.h"
#include "app/models/story/Fingerprints.h"

namespace katascope {

// It keeps what was done, and not the stories before and after, which may each be megabytes.
class StoryEditor::Edit : public QUndoCommand {
public:
  struct Steps {
    Step before;
    Step after;
  };

  Edit(const QString& name, StoryEditor& editor, Change change, Steps steps, Field field)
      : QUndoCommand(name), editor_(editor), change_(std::move(change)), steps_(steps),
        field_(field) {}

  void redo() override { enter(change_(*editor_.story_).value(), steps_.after); }
  void undo() override {
    story::Story story = *editor_.opened_;
    for (int index = 0; editor_.history_.command(index) != this; ++index) {
      const auto& earlier = dynamic_cast<const Edit&>(*editor_.history_.command(index));
      story = earlier.change_(std::move(story)).value();
    }
    enter(std::move(story), steps_.before);
  }
  int id() const override { return 0; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& later = dynamic_cast<const Edit&>(*other);
    const bool continues =
        field_ != Field() && later.field_ == field_ && later.steps_.after == steps_.after;
    if (continues) {
      change_ = later.change_;
    }
    return continues;
  }

private:
  void enter(story::Story story, Step step) {
    step = std::min(step, Step(story.stepCount() - 1));
    emit editor_.edited(
        std::exchange(editor_.story_, std::make_shared<const story::Story>(std::move(story))),
        step);
  }

  StoryEditor& editor_;
  Change change_;
  Steps steps_;
  Field field_;
};

namespace {

template <typename Action>
auto changeBy(Action action) {
  return [action = std::move(action)](story::Story story) {
    action(story);
    return Result<story::Story>(std::move(story));
  };
}

} // namespace

void StoryEditor::reset(SharedStory story) {
  history_.clear();
  story_ = opened_ = std::move(story);
}

void StoryEditor::reword(Step step, ChapterWords words, const QString& text) {
  push(tr("Reword Chapter"), changeBy([=](story::Story& story) {
         story.chapters.at(step.index).*words = text.toStdString();
       }),
       step, step, words);
}

void StoryEditor::reword(Step step, StoryWords words, const QString& text) {
  push(tr("Reword Story"),
       changeBy([=](story::Story& story) { story.*words = text.toStdString(); }), step, step,
       words);
}

void StoryEditor::setHidden(Step step, const std::string& file, bool hidden) {
  push(hidden ? tr("Hide File") : tr("Show File"), changeBy([=](story::Story& story) {
         story.hidden.erase(file);
         if (hidden) {
           story.hidden.insert(file);
         }
       }),
       step, step);
}

void StoryEditor::removeFile(Step step, const std::string& file) {
  push(tr("Remove File"), changeBy([=](story::Story& story) { eraseFiles(story, {file}); }), step,
       step);
}

void StoryEditor::setClosesWithRhythm(Step step, bool closes) {
  push(tr("Change Ending"), changeBy([=](story::Story& story) { story.closesWithRhythm = closes; }),
       step, closes ? Step(story_->chapterCount()) : step);
}

void StoryEditor::merge(const story::ChapterSet& chapters) {
  const Step first(*chapters.begin());
  pushOnChapters(tr("Merge Chapters"), story::mergeChapters, chapters, first);
}

void StoryEditor::drop(const story::ChapterSet& chapters) {
  const Step last(story_->chapterCount() - static_cast<int>(chapters.size()) - 1);
  pushOnChapters(tr("Drop Chapters"), story::dropChapters, chapters,
                 std::min(Step(*chapters.begin()), last));
}

void StoryEditor::keepOnly(const story::ChapterSet& chapters) {
  pushOnChapters(tr("Pick Out Chapters"), story::keepOnlyChapters, chapters, {});
}

void StoryEditor::pushOnChapters(const QString& name, ChapterChange edit,
                                 const story::ChapterSet& chapters, Step after) {
  const Change change = [=](story::Story story) { return edit(std::move(story), chapters); };
  if (const auto refusal = change(*story_).map([](const story::Story&) {}); !refusal) {
    emit refused(wordsOf(refusal.error()));
    return;
  }
  push(name, change, Step(*chapters.begin()), after);
}

void StoryEditor::push(const QString& name, Change change, Step before, Step after, Field field) {
  history_.push(new Edit(name, *this, std::move(change), {before, after}, field));
}

} // namespace katascope
