#pragma once

#include "core/kata/check/Finding.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace katascope::check {

struct CaseResult {
  std::string input;
  /// Nothing until the case has been run.
  std::optional<Finding> finding{};

  bool passed() const { return finding && finding->passed(); }
  bool failed() const { return finding && !finding->passed(); }
};

struct Tally {
  std::size_t cases = 0;
  std::size_t passes = 0;
  std::size_t failures = 0;

  std::size_t done() const { return passes + failures; }
};

/// A check, under way or over.
struct Report {
  enum class Phase { Running, Shrinking, Done, Stopped };

  /// A stretch of the cases.
  struct Group {
    std::string title;
    std::size_t first = 0;
    std::size_t count = 0;
  };

  Phase phase = Phase::Running;
  std::vector<Group> groups{};
  std::vector<CaseResult> cases{};
  /// The smallest failure so far.
  std::optional<Finding> counterexample{};
  /// The fault that kept the remaining cases from being run.
  std::optional<Finding> fault{};
  std::string hint{};
  int runs = 0;
  std::uint64_t seed = 0;

  bool isOver() const { return phase == Phase::Done || phase == Phase::Stopped; }
  bool passed() const { return phase == Phase::Done && !counterexample; }
  Tally tally() const { return tally({.count = cases.size()}); }
  Tally tally(const Group& group) const;
};

/// For a terminal. Long inputs and outputs are abridged.
std::string textOf(const Report& report);

/// One line, its end included.
std::string jsonOf(const Report& report);

} // namespace katascope::check
