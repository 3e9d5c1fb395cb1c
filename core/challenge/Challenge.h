#pragma once

#include "core/kata/Comparison.h"
#include "core/kata/json/OtherKeys.h"

#include <algorithm>
#include <optional>

namespace katascope::challenge {

/// A test that the right solution fails.
struct Disagreement {
  std::string test;
  std::string input;
  /// The kata's answer.
  std::string expected;
};

struct TriedMistake {
  /// Completes "a solution that …".
  std::string name;
  /// A test that passes the right solution and fails this one. Empty if none does.
  std::string caughtBy;
  /// The smallest input that tells the two apart, with this one's answer.
  Comparison proof;

  bool isCaught() const { return !caughtBy.empty(); }
};

/// A small change to the user's code that no test notices.
struct Survivor {
  std::string file;
  int line = 0;
  /// The whole line, before and after.
  std::string was;
  std::string changed;
  /// An input on which it turns a right answer wrong. Nothing where there is no kata.
  std::optional<Comparison> proof{};
};

/// What a project's tests get wrong, and what they would miss.
struct Challenge {
  std::vector<Disagreement> disagreeing{};
  std::vector<TriedMistake> mistakes{};
  std::vector<Survivor> survivors{};
  /// Those that built, and those past the limit.
  int changesTried = 0;
  int changesLeftOut = 0;
  /// Why a part could not be done.
  std::string note{};
  OtherKeys otherKeys{};

  int caughtCount() const {
    return static_cast<int>(std::ranges::count_if(mistakes, &TriedMistake::isCaught));
  }
  bool findsAnything() const {
    return !disagreeing.empty() || !survivors.empty() || caughtCount() < std::ssize(mistakes);
  }
};

} // namespace katascope::challenge
