#pragma once

#include "core/snail/Trace.h"

#include <QPointF>

namespace katascope::snail {

/// How far each motion of a step has come, from 0 to 1. Both methods and the result row move by
/// this one clock.
struct Pose {
  Pose(const Trace& trace, Moment moment);

  /// Nothing at step 0.
  std::optional<Move> move;
  /// The cells that were taken before this step.
  int before = 0;

  /// The walk looks at the cell that it then refuses.
  double look = 0;
  /// The head swings round, and the remaining rows turn. 1 in a step that has no turn.
  double turn = 1;
  /// The head moves to its new cell.
  double glide = 0;
  /// The value flies to the result.
  double flight = 0;
  /// After the last cell, the picture settles on the whole grid with its path. Linear in time.
  double settle = 0;

  /// The head's middle in grid space. It starts left of the first cell.
  QPointF head() const;
  /// Quarter turns made so far, the one under way included.
  double turns() const { return move ? move->leg.number - 1 + turn : 0; }
};

} // namespace katascope::snail
