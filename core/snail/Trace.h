#pragma once

#include "core/kata/Step.h"
#include "core/snail/Grid.h"
#include "core/snail/Spiral.h"

#include <optional>

namespace katascope::snail {

enum class Method { Walk, Rotate, Both };

/// Why the walk could not go straight on.
struct Turn {
  enum class Cause { Edge, Seen };

  Heading from = Heading::Right;
  Cell refused;
  Cause cause = Cause::Edge;
};

/// One cell taken. Where the walk turns, the rotate method turns the rows that are left.
struct Move {
  Cell cell;
  Leg leg;
  std::optional<Turn> turn;
};

/// The work done so far. Taking a cell touches it. So does each refused look of the walk, and
/// each cell that a rotation moves.
struct Touched {
  std::int64_t walk = 0;
  std::int64_t rotate = 0;
};

/// Step 0 has taken nothing, and step n the first n cells. Every question is answered by
/// arithmetic, at the same cost for any step.
class Trace {
public:
  explicit Trace(Grid grid = {}) : grid_(std::move(grid)), spiral_(grid_.size()) {}

  const Grid& grid() const { return grid_; }
  const Spiral& spiral() const { return spiral_; }

  int stepCount() const { return grid_.cellCount() + 1; }
  Step lastStep() const { return Step(grid_.cellCount()); }
  /// Nothing at step 0.
  std::optional<Move> at(Step step) const;
  Step stepOf(Cell cell) const { return Step(spiral_.placeOf(cell) + 1); }
  /// The value that a step from 1 takes.
  std::string valueAt(Step step) const { return grid_.at(spiral_.cellAt(step.index - 1)); }

  /// The nearest later, or earlier, step that begins with a turn.
  std::optional<Step> nextTurn(Step step) const;
  std::optional<Step> previousTurn(Step step) const;

  Touched touchedBy(Step step) const;

private:
  Grid grid_;
  Spiral spiral_;
};

} // namespace katascope::snail
