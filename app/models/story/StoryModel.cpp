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
  std::ranges::replace(roads_.stories, story_, story);
  story_ = std::move(story);
  aside_ = {};
  emit storyChanged(story_);
  playback_.load({Step(0), Step(story_->stepCount() - 1)}, pace_);
  playback_.seek(step);
  emit chapterChanged(aside_.step);
  emit asideChanged(aside_);
  startTrial();
}

const Version* StoryModel::version() const {
  return exhibits_ && !story_->isClosing(aside_.step) ? exhibits_->versionAt(*story_, aside_.step)
                                                      : nullptr;
}

// A trial that is on show goes on to the next chapter, unless it would hide a red there.
void StoryModel::follow() {
  const Step left = std::exchange(aside_.step, playback_.step());
  if (left == aside_.step) {
    return;
  }
  showsNextTrial_ = (showsNextTrial_ || std::holds_alternative<Aside::Trial>(aside_.picture)) &&
                    chapter().phase != Phase::Red;
  if (!tableOf(chapter()) || !std::holds_alternative<ScoreTable>(aside_.picture)) {
    aside_.picture = {};
  }
  emit chapterChanged(aside_.step);
  emit asideChanged(aside_);
  startTrial();
}

void StoryModel::turnTo(Step step) {
  if (std::holds_alternative<Aside::RhythmChart>(aside_.picture)) {
    show({});
  }
  if (step == aside_.step.next()) {
    playback_.forward();
  } else if (step.next() == aside_.step) {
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
    if (std::holds_alternative<Aside::Trial>(aside_.picture)) {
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

void StoryModel::show(Aside::Picture picture) {
  showsNextTrial_ = false;
  aside_.picture = std::move(picture);
  aside_.comparedWith.reset();
  emit asideChanged(aside_);
}

void StoryModel::toggleTable() {
  if (tableOf(chapter())) {
    toggle(ScoreTable{});
  }
}

void StoryModel::toggle(const Aside::Picture& picture) {
  show(aside_.picture == picture ? Aside::Picture() : picture);
}

void StoryModel::compareWith(std::optional<Step> other) {
  if (std::holds_alternative<Aside::RhythmChart>(aside_.picture) ||
      std::holds_alternative<Aside::Roads>(aside_.picture)) {
    aside_.picture = {};
  }
  aside_.comparedWith = other;
  emit asideChanged(aside_);
}

} // namespace katascope::story
