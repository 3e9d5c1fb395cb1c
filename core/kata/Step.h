#pragma once

#include <algorithm>
#include <compare>

namespace katascope {

/// A place in a trace, from 0 to stepCount() - 1. Step 0 is the state before any work.
struct Step {
  int index = 0;

  constexpr Step() = default;
  constexpr explicit Step(int value) : index(value) {}

  constexpr Step next() const { return Step(index + 1); }
  /// Step 0 is its own predecessor, so that a picture can always blend from the step before.
  constexpr Step previous() const { return Step(std::max(0, index - 1)); }
  auto operator<=>(const Step&) const = default;
};

/// Both ends included.
struct StepRange {
  Step first;
  Step last;

  constexpr int count() const { return last.index - first.index + 1; }
  constexpr bool contains(Step step) const { return first <= step && step <= last; }
  bool operator==(const StepRange&) const = default;
};

/// A point of an animation: how far the motion from the step before has come towards `step`.
/// The fraction is linear in time, and 1 at rest.
struct Moment {
  Step step;
  double fraction = 1;

  constexpr bool atRest() const { return fraction >= 1; }
  bool operator==(const Moment&) const = default;
};

} // namespace katascope
