#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"

namespace katascope {

/// The height of the band that the marks stand in, under the rows.
double gapMarksHeight(const Scale& scale);

/// Rings the outer and inner gaps in their row and brackets them in the band, `glide` of the way
/// from one floor's to another's.
void paintGapBrackets(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                      const diamond::Floor& from, const diamond::Floor& to, double glide,
                      const QRectF& row);
void paintGapLabels(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                    const diamond::Floor& floor);
void paintWidthMark(Canvas& canvas, const QRectF& band, const TileGrid& grid, int width);

} // namespace katascope
