#include "app/models/ask/Quiz.h"

namespace katascope {
namespace {

/// Of a longer way to the next question, only the end is played.
constexpr int mostStepsPlayed = 24;
constexpr int stepsOfRunUp = 3;

} // namespace

Quiz::Quiz(QObject* parent) : QObject(parent) {
  connect(&playback_, &Playback::moved, this, [this](Moment moment) {
    if (stage_ == Stage::Playing && hasQuestionsLeft() && moment.step == nextStop()) {
      enter(Stage::Asking);
    }
  });
  connect(&playback_, &Playback::finished, this, [this] {
    if (stage_ == Stage::Playing) {
      finish();
    }
  });
}

void Quiz::start(std::shared_ptr<const AskedSteps> steps, Playback::Pace pace) {
  steps_ = std::move(steps);
  pace_ = std::move(pace);
  guesses_.clear();
  // Even with nothing to ask, so that the playback keeps no place of the quiz before.
  playFrom(steps_->states().first);
  if (!hasQuestionsLeft()) {
    finish();
  }
}

std::vector<bool> Quiz::rights() const {
  std::vector<bool> rights;
  rights.reserve(guesses_.size());
  for (const Guess& made : guesses_) {
    rights.push_back(made == steps_->questions().at(rights.size()).truth);
  }
  return rights;
}

Step Quiz::nextStop() const {
  return hasQuestionsLeft() ? steps_->stateOf(static_cast<int>(guesses_.size()))
                            : steps_->states().last;
}

void Quiz::playFrom(Step state) {
  const Step stop = nextStop();
  const bool isFar = stop.index - state.index > mostStepsPlayed;
  playback_.load({isFar ? Step(stop.index - stepsOfRunUp) : state, stop}, pace_);
  playback_.play();
  enter(state == stop && hasQuestionsLeft() ? Stage::Asking : Stage::Playing);
}

void Quiz::guess(const Guess& guess) {
  if (stage_ != Stage::Asking) {
    return;
  }
  const Step asked = nextStop();
  // The step that follows says it all, unless its own answer is what would be passed over.
  const bool needsNoReading =
      guess == question().truth && question().isAnsweredByStep && question().pause == 0;
  guesses_.push_back(guess);
  if (needsNoReading && nextStop().index - asked.index <= mostStepsPlayed) {
    playFrom(asked);
  } else {
    playback_.load({asked, asked.next()}, pace_);
    playback_.forward();
    enter(Stage::Judged);
  }
}

void Quiz::goOn() {
  if (stage_ == Stage::Judged) {
    playFrom(playback_.range().last);
  } else if (stage_ == Stage::Playing) {
    hasQuestionsLeft() ? playback_.last() : finish();
  }
}

void Quiz::finish() {
  playback_.seek(playback_.step());
  enter(Stage::Over);
}

void Quiz::enter(Stage stage) {
  stage_ = stage;
  emit changed();
}

} // namespace katascope
