#pragma once

#include "widgets/snail/grid/GridGeometry.h"

namespace katascope::snail {

/// Which part of the grid is looked at.
struct Viewpoint {
  /// 1 fits the whole grid.
  double zoom = 1;
  /// What lies in the middle, as shares of the grid's width and height.
  QPointF focus{0.5, 0.5};
  /// The head lies in the middle instead.
  bool follow = false;

  bool isZoomed() const { return zoom > 1; }

  // Each of these takes the board as this viewpoint shows it, and stops following.
  Viewpoint panned(const GridGeometry& board, QPointF by) const;
  /// What lies at `fixed` stays there.
  Viewpoint zoomed(const GridGeometry& board, double to, QPointF fixed) const;
  /// Pans no further than it must to show the cell.
  Viewpoint showing(const GridGeometry& board, Cell cell) const;

  bool operator==(const Viewpoint&) const = default;
};

} // namespace katascope::snail
