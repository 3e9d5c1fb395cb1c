#pragma once

#include "widgets/snail/Pose.h"
#include "widgets/snail/grid/GridPainter.h"

#include <functional>

namespace katascope::snail {

/// The trail, the head and its heading, and the cell that was refused before a turn.
void paintWalk(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
               const Pose& pose);

/// The rows that are left, with the top one being taken.
void paintRotation(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
                   const Pose& pose);

/// As a rotation settles, its last cell goes back to its own place, and the grid comes round it.
void paintReturn(Canvas& canvas, const GridPainter& grid,
                 const std::function<GridGeometry(const Pose&)>& geometryAt, const Pose& pose);

} // namespace katascope::snail
