#include "app/window/story/StoryEditor.h"

#include "app/files/Files.h"

namespace katascope {

class StoryEditor::Edit : public QUndoCommand {
public:
  struct State {
    SharedStory story;
    Step step;
  };

  Edit(const QString& name, StoryEditor& editor, State before, State after, Field field)
      : QUndoCommand(name), editor_(editor), before_(std::move(before)), after_(std::move(after)),
        field_(field) {}

  void redo() override { enter(after_); }
  void undo() override { enter(before_); }
  int id() const override { return 0; }
  bool mergeWith(const QUndoCommand* other) override {
    const auto& later = dynamic_cast<const Edit&>(*other);
    const bool continues =
        field_ != Field() && later.field_ == field_ && later.after_.step == after_.step;
    if (continues) {
      after_ = later.after_;
    }
    return continues;
  }

private:
  void enter(const State& state) {
    emit editor_.edited(std::exchange(editor_.story_, state.story),
                        std::min(state.step, Step(state.story->stepCount() - 1)));
  }

  StoryEditor& editor_;
  State before_;
  State after_;
  Field field_;
};

StoryEditor::StoryEditor(QObject* parent) : QObject(parent) {
  // Each edit keeps a copy of every chapter's results, though not of its code.
  history_.setUndoLimit(200);
}

void StoryEditor::reset(SharedStory story) {
  history_.clear();
  story_ = std::move(story);
}

void StoryEditor::reword(Step step, ChapterWords words, const QString& text) {
  story::Story edited = *story_;
  edited.chapters.at(step.index).*words = text.toStdString();
  push(tr("Reword Chapter"), std::move(edited), step, step, words);
}

void StoryEditor::reword(Step step, StoryWords words, const QString& text) {
  story::Story edited = *story_;
  edited.*words = text.toStdString();
  push(tr("Reword Story"), std::move(edited), step, step, words);
}

void StoryEditor::setHidden(Step step, const std::string& file, bool hidden) {
  story::Story edited = *story_;
  edited.hidden.erase(file);
  if (hidden) {
    edited.hidden.insert(file);
  }
  push(hidden ? tr("Hide File") : tr("Show File"), std::move(edited), step, step);
}

void StoryEditor::setClosesWithRhythm(Step step, bool closes) {
  story::Story edited = *story_;
  edited.closesWithRhythm = closes;
  push(tr("Change Ending"), std::move(edited), step, closes ? Step(story_->chapterCount()) : step);
}

void StoryEditor::merge(const story::ChapterSet& chapters) {
  const Step first(*chapters.begin());
  push(tr("Merge Chapters"), mergeChapters(*story_, chapters), first, first);
}

void StoryEditor::drop(const story::ChapterSet& chapters) {
  const Step first(*chapters.begin());
  const Step last(story_->chapterCount() - static_cast<int>(chapters.size()) - 1);
  push(tr("Drop Chapters"), dropChapters(*story_, chapters), first, std::min(first, last));
}

void StoryEditor::keepOnly(const story::ChapterSet& chapters) {
  push(tr("Pick Out Chapters"), keepOnlyChapters(*story_, chapters), Step(*chapters.begin()), {});
}

void StoryEditor::push(const QString& name, Result<story::Story> edited, Step before, Step after,
                       Field field) {
  if (!edited) {
    emit refused(wordsOf(edited.error()));
    return;
  }
  history_.push(new Edit(name, *this, {story_, before},
                         {std::make_shared<const story::Story>(std::move(*edited)), after}, field));
}

} // namespace katascope
