#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"

namespace katascope {

/// The room that the marks need below the lowest row.
double gapMarksHeight(const Scale& scale);

/// Brackets a floor's outer and inner gaps and gives their formulas. Returns the room they took.
QRectF paintGapMarks(Canvas& canvas, const QRectF& area, const TileGrid& grid,
                     const diamond::Floor& floor, int width);

} // namespace katascope
