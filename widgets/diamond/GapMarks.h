#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"

namespace katascope {

/// The height of the band that the marks stand in, between two rows.
double gapMarksHeight(const Scale& scale);

/// Brackets the outer and inner gaps of the row above the band, `glide` of the way from one floor's
/// to another's.
void paintGapBrackets(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                      const diamond::Floor& from, const diamond::Floor& to, double glide);
void paintGapLabels(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                    const diamond::Floor& floor);
/// For the rows below the band.
void paintWidthMark(Canvas& canvas, const QRectF& band, const TileGrid& grid, int width);

} // namespace katascope
