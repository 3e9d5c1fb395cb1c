#include "app/models/story/StoryModel.h"

#include "core/kata/Text.h"

namespace katascope::story {

StoryModel::StoryModel(SharedStory story, const Exhibits* exhibits, Playback::Pace pace,
                       QObject* parent)
    : QObject(parent), story_(std::move(story)), exhibits_(exhibits) {
  playback_.load({Step(0), Step(story_->stepCount() - 1)}, std::move(pace));
  connect(&playback_, &Playback::moved, this, &StoryModel::follow);
}

const Version* StoryModel::version() const {
  return exhibits_ ? exhibits_->versionAt(*story_, aside_.step) : nullptr;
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
  if (std::holds_alternative<ScoreTable>(aside_.picture)) {
    show({});
  } else if (tableOf(chapter())) {
    show(ScoreTable{});
  }
}

void StoryModel::compareWith(std::optional<Step> other) {
  aside_.comparedWith = other;
  emit asideChanged(aside_);
}

} // namespace katascope::story
