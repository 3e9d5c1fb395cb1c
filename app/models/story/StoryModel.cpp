#include "app/models/story/StoryModel.h"

#include "core/kata/Text.h"

namespace katascope::story {

StoryModel::StoryModel(SharedStory story, const Exhibits* exhibits, Playback::Pace pace,
                       QObject* parent)
    : QObject(parent), story_(std::move(story)), exhibits_(exhibits), pace_(std::move(pace)) {
  playback_.load({Step(0), Step(story_->stepCount() - 1)}, pace_);
  connect(&playback_, &Playback::moved, this, &StoryModel::follow);
}

void StoryModel::setStory(SharedStory story, Step step) {

  story_ = std::move(story);
  chapterView_ = {};
  emit storyChanged(story_);
  playback_.load({Step(0), Step(story_->stepCount() - 1)}, pace_);
  playback_.seek(step);
  emit chapterChanged(chapterView_.step);
  emit chapterViewChanged(chapterView_);
  startTrial();
}

const Version* StoryModel::version() const {
  return exhibits_ && !story_->isClosing(chapterView_.step)
             ? exhibits_->versionAt(*story_, chapterView_.step)
             : nullptr;
}

// A trial that is on show goes on to the next chapter, unless it would hide a red there.
void StoryModel::follow() {
  const Step left = std::exchange(chapterView_.step, playback_.step());
  if (left == chapterView_.step) {
    return;
  }
  showsNextTrial_ =
      (showsNextTrial_ || std::holds_alternative<ChapterView::Trial>(chapterView_.picture)) &&
      chapter().phase != Phase::Red;
  if (!tableOf(chapter()) || !std::holds_alternative<ScoreTable>(chapterView_.picture)) {
    chapterView_.picture = {};
  }
  emit chapterChanged(chapterView_.step);
  emit chapterViewChanged(chapterView_);
  startTrial();
}

void StoryModel::turnTo(Step step) {
  if (std::holds_alternative<ChapterView::RhythmChart>(chapterView_.picture)) {
    show({});
  }
  if (step == chapterView_.step.next()) {
    playback_.forward();
  } else if (step.next() == chapterView_.step) {
    playback_.back();
  } else {
    playback_.seek(step);
  }
}

void StoryModel::tryOn(std::string input) {
  input_ = std::move(input);
  emit inputChanged(input_);
  showsNextTrial_ = true;
  startTrial();
}

void StoryModel::startTrial() {
  trial_.reset();
  error_.reset();
  if (trim(input_).empty() || version() == nullptr) {
    trying_.cancel();
    if (std::holds_alternative<ChapterView::Trial>(chapterView_.picture)) {
      show({});
    }
  } else {
    trying_.start([version = version(), input = input_](Job&) { return version->tryOn(input); },
                  [this](Result<Outcome> result) { finishTrial(std::move(result)); });
  }
  emit trialChanged();
}

void StoryModel::finishTrial(Result<Outcome> result) {
  if (result) {
    trial_ = std::make_shared<const Outcome>(std::move(*result));
  } else {
    error_ = result.error();
  }
  if (trial_ && showsNextTrial_) {
    show(trial_);
  }
  emit trialChanged();
}

void StoryModel::show(ChapterView::Picture picture) {
  showsNextTrial_ = false;
  chapterView_.picture = std::move(picture);
  chapterView_.comparedWith.reset();
  chapterView_.comparedStory.reset();
  emit chapterViewChanged(chapterView_);
}

void StoryModel::showView(const ChapterView& chapterView) {
  playback_.seek(chapterView.step);
  showsNextTrial_ = false;
  chapterView_ = chapterView;
  emit chapterViewChanged(chapterView_);
}

void StoryModel::toggleTable() {
  if (tableOf(chapter())) {
    toggle(ScoreTable{});
  }
}

void StoryModel::toggle(const ChapterView::Picture& picture) {
  show(chapterView_.picture == picture ? ChapterView::Picture() : picture);
}

void StoryModel::compareWith(std::optional<Step> other) {
  if (std::holds_alternative<ChapterView::RhythmChart>(chapterView_.picture)) {
    chapterView_.picture = {};
  }
  chapterView_.comparedWith = other;
  chapterView_.comparedStory.reset();
  emit chapterViewChanged(chapterView_);
}

} // namespace katascope::story
