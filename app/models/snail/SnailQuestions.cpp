#include "app/models/snail/SnailQuestions.h"

#include "app/models/snail/SnailCaptions.h"
#include "core/snail/Guessing.h"

namespace katascope {

using namespace snail;

std::vector<Question> SnailQuestions::in(StepRange range) const {
  constexpr std::ptrdiff_t mostAtEachEnd = 10;
  std::vector<Step> steps;
  for (int number = 0; number < trace_.spiral().legCount(); ++number) {
    const Leg leg = trace_.spiral().leg(number);
    if (number > 0) {
      steps.emplace_back(leg.start + 1);
    }
    if (number % 3 == 0 && leg.length > 1) {
      steps.emplace_back(leg.start + leg.length);
    }
  }
  std::erase_if(steps, [&](Step step) { return step <= range.first || step > range.last; });
  if (std::ssize(steps) > 2 * mostAtEachEnd) {
    steps.erase(steps.begin() + mostAtEachEnd, steps.end() - mostAtEachEnd);
  }
  std::vector<Question> questions;
  std::ranges::transform(steps, std::back_inserter(questions),
                         [this](Step step) { return before(step); });
  return questions;
}

Question SnailQuestions::before(Step step) const {
  constexpr std::array<std::pair<const char*, const char*>, 4> arrows{
      {{"←", "Left"}, {"↑", "Up"}, {"↓", "Down"}, {"→", "Right"}}};
  constexpr std::array onScreen{Heading::Left, Heading::Up, Heading::Down, Heading::Right};
  const Size size = trace_.grid().size();
  const Move last = trace_.at(step.previous()).value();
  // The rotate method has turned the picture, and the arrows go by what is seen.
  const int turns = method_ == Method::Rotate ? last.leg.number : 0;
  Blank next{tr("Next cell").toStdString()};
  for (std::size_t index = 0; index < arrows.size(); ++index) {
    const Cell cell =
        ahead(last.cell, static_cast<Heading>((static_cast<int>(onScreen[index]) + turns) % 4));
    next.choices.push_back({guessOf(cell, size),
                            arrows[index].first + ("  " + nameOf(cell).toStdString()),
                            arrows[index].second});
  }
  return {.step = step,
          .prompt = tr("Which cell comes after %1?").arg(nameOf(last.cell)).toStdString(),
          .blanks = {next},
          .truth = {guessOf(trace_.at(step).value().cell, size)},
          .nameOf =
              [*this, size](const Guess& guess) {
                return nameOf(cellGuessed(guess[0], size)).toStdString();
              },
          .reasonFor =
              [*this, step, size](const Guess& guess) {
                return reasonFor(step, cellGuessed(guess[0], size)).toStdString();
              }};
}

QString SnailQuestions::nameOf(Cell cell) const {
  return trace_.grid().contains(cell) ? SnailCaptions(trace_, method_).valueOf(cell)
                                      : tr("over the edge");
}

QString SnailQuestions::reasonFor(Step step, Cell guess) const {
  const Move move = trace_.at(step).value();
  const Cell here = trace_.at(step.previous()).value().cell;
  QString why;
  if (guess == move.cell || !trace_.grid().contains(guess)) {
    why.clear();
  } else if (trace_.stepOf(guess) < step) {
    why = tr("That cell is taken already. ");
  } else if (std::abs(guess.row - here.row) + std::abs(guess.column - here.column) > 1) {
    why = tr("The path never jumps. ");
  } else {
    why = tr("It turns only when it must. ");
  }
  return why + SnailCaptions(trace_, method_).at(step);
}

} // namespace katascope
