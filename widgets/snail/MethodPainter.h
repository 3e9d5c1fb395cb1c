#pragma once

#include "widgets/snail/Pose.h"
#include "widgets/snail/grid/GridPainter.h"

namespace katascope::snail {

/// The trail, the head and its heading, and the cell that was refused before a turn.
void paintWalk(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
               const Pose& pose);

/// The rows that are left, with the top one being taken.
void paintRotation(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
                   const Pose& pose);

} // namespace katascope::snail
