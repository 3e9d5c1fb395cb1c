#include "app/models/SolvedInput.h"

#include "app/models/Playback.h"

#include <QStringList>

namespace katascope {

double SolvedInput::secondsFor(Step step) const {
  constexpr double wordsReadPerSecond = 4;
  constexpr int shortTrace = 30;
  if (stepCount() > Playback::longRange) {
    return secondsToMove(step);
  }
  const auto wordsAt = [this](Step at) {
    return QString::fromStdString(explain(at).caption).split(u' ');
  };
  QStringList words = wordsAt(step);
  // A long trace repeats its sentences, and only the words that change are read.
  if (stepCount() > shortTrace && step.index > 0) {
    words.removeIf(
        [known = wordsAt(step.previous())](const QString& word) { return known.contains(word); });
  }
  return std::max(secondsToMove(step), static_cast<double>(words.size()) / wordsReadPerSecond);
}

std::string SolvedInput::answer() const {
  CollectedAnswers collected;
  print(collected, AnswerFormat::Text);
  if (collected.answers.ends_with('\n')) {
    collected.answers.pop_back();
  }
  return std::move(collected.answers);
}

} // namespace katascope
