#pragma once

#include "core/kata/json/OtherKeys.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace katascope::story {

/// How often one right answer met one given answer.
struct AnswerCount {
  int count = 0;
  /// An input on which it happened. Empty if it never did.
  std::string example{};

  bool operator==(const AnswerCount&) const = default;
};

/// Which answer is taken for which, where a kata has only a few answers.
struct AnswerTable {
  struct Index {
    int right = 0;
    int given = 0;
  };

  std::vector<std::string> answers;
  /// By right answer, then by given answer. Inputs that got no answer at all are in no cell.
  std::vector<std::vector<AnswerCount>> cells;

  const AnswerCount& at(Index place) const { return cells[place.right][place.given]; }
  bool operator==(const AnswerTable&) const = default;
};

/// The cells off the diagonal that count something, the commonest first.
std::vector<AnswerTable::Index> mistakesIn(const AnswerTable& table);

/// How far the code meets one of the kata's rules.
struct RuleProgress {
  std::string name;
  int percent = 0;
  /// Whether some test has an input that this rule is about, where that is known.
  std::optional<bool> isTested{};

  bool isMet() const { return percent == 100; }
  bool operator==(const RuleProgress&) const = default;
};

/// How a version does on every input of a set, tested or not.
struct Score {
  int right = 0;
  int of = 0;
  std::optional<AnswerTable> table{};
  OtherKeys otherKeys{};
  /// The cases that were given up on, after hangs or crashes. They are neither right nor wrong.
  int notRun = 0;
  /// Only in a practice, with the rule that its smallest failure is about.
  std::vector<RuleProgress> rules{};
  std::string nextRule{};

  bool isWhole() const { return right == of; }
  bool operator==(const Score&) const = default;
};

/// "3 of 26 letters right", and how many were not run. The unit may be empty.
std::string scoreText(const Score& score, const std::string& unit);

/// Asks about each case from 0 to cases - 1.
Score countRight(int cases, const std::function<bool(int)>& isRight);

} // namespace katascope::story
