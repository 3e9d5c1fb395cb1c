#pragma once

#include "core/check/Finding.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace katascope::check {

struct CaseResult {
  std::string input;
  /// Nothing until the case has been run.
  std::optional<Finding> finding{};
  /// The user has left its group out.
  bool skipped = false;

  bool passed() const { return finding && finding->passed(); }
  bool failed() const { return finding && !finding->passed(); }
};

struct CaseCount {
  std::size_t cases = 0;
  std::size_t passes = 0;
  std::size_t failures = 0;
  std::size_t skipped = 0;

  std::size_t done() const { return passes + failures; }
  std::size_t wanted() const { return cases - skipped; }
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
  /// If that is a fault, the smallest wrong answer; else the smallest fault.
  std::optional<Finding> otherFailure{};
  int runs = 0;
  std::uint64_t seed = 0;

  bool isOver() const { return phase == Phase::Done || phase == Phase::Stopped; }
  bool passed() const { return phase == Phase::Done && !counterexample; }
  /// The smallest fault, and the smallest wrong answer. Null if there is none.
  const Finding* fault() const;
  const Finding* wrongAnswer() const;
  CaseCount count() const { return count({.count = cases.size()}); }
  CaseCount count(const Group& group) const;
};

/// Is shown the report before the first run and whenever it has changed.
using Observer = std::function<void(const Report&)>;

/// For a terminal. Long inputs and outputs are abridged.
std::string textOf(const Report& report);

/// One line, its end included.
std::string jsonOf(const Report& report);

} // namespace katascope::check
