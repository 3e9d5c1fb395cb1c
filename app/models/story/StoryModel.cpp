#include "app/models/story/StoryModel.h"

#include "core/kata/Text.h"

namespace katascope::story {

StoryModel::StoryModel(const Story& story, Playback::Pace pace, QObject* parent)
    : QObject(parent), story_(story) {
  playback_.load({Step(0), Step(story.stepCount() - 1)}, std::move(pace));
  connect(&playback_, &Playback::moved, this, &StoryModel::follow);
  connect(&counting_, &Background::progressed, this, &StoryModel::countProgressed);
}

// A new chapter shows its own picture, so that a red is never hidden behind an old question.
void StoryModel::follow() {
  const Step left = std::exchange(aside_.step, playback_.step());
  if (left == aside_.step) {
    return;
  }
  if (story_.at(left).version != chapter().version || !isCounting()) {
    count();
  }
  if (!std::holds_alternative<ScoreTable>(aside_.picture)) {
    aside_.picture = {};
  }
  showsNextTrial_ = false;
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

void StoryModel::count() {
  const Step last = std::max(aside_.step, aside_.comparedWith.value_or(Step()));
  if (isCounted(story_, last)) {
    stopCounting();
    return;
  }
  counting_.start(
      [&story = story_, last](Job& job) {
        countUpTo(story, last, [&](double share) { return job.report(share); });
        return Result<void>();
      },
      [this](const Result<void>&) { emit countProgressed(); });
}

void StoryModel::stopCounting() {
  counting_.cancel();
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
  if (trim(input_).empty()) {
    trying_.cancel();
    if (std::holds_alternative<Aside::Trial>(aside_.picture)) {
      show({});
    }
  } else {
    trying_.start(
        [version = chapter().version, input = input_](Job&) { return version->tryOn(input); },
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
  const Score* score = chapter().version->knownScore();
  if (std::holds_alternative<ScoreTable>(aside_.picture)) {
    show({});
  } else if (score && score->table) {
    show(ScoreTable{});
  }
}

void StoryModel::compareWith(std::optional<Step> other) {
  aside_.comparedWith = other;
  count();
  emit asideChanged(aside_);
}

} // namespace katascope::story
