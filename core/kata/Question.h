#pragma once

#include "core/kata/Step.h"

#include <functional>
#include <string>
#include <vector>

namespace katascope {

/// A value for each blank of a question. What the numbers stand for is the kata's own affair.
using Guess = std::vector<int>;

struct Choice {
  int value = 0;
  std::string label;
  /// The name of a key that suits it, such as "Left". Most have none.
  std::string key{};
};

struct Blank {
  std::string name;
  std::vector<Choice> choices{};
};

/// Something to predict, just before a trace shows it.
struct Question {
  /// The step that it comes before.
  Step step;
  /// How much of that step's motion is seen first. At 0 the step before stands behind it.
  double pause = 0;
  /// False where the trace takes several more steps to get to the answer.
  bool isAnsweredByStep = true;
  /// Which of a kata's kinds of question it is, and what it is about, such as a seat.
  int kind = 0;
  int subject = 0;
  std::string prompt{};
  std::vector<Blank> blanks{};
  Guess truth{};
  /// A few words for any guess; and why the truth is the truth, for someone who made that guess.
  std::function<std::string(const Guess&)> nameOf{};
  std::function<std::string(const Guess&)> reasonFor{};
};

} // namespace katascope
