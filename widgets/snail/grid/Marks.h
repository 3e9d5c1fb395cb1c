#pragma once

#include "widgets/snail/grid/GridGeometry.h"
#include "widgets/stage/Canvas.h"

#include <string_view>

// The shapes that are drawn on and around a grid.
namespace katascope::snail {

void paintTile(Canvas& canvas, const QRectF& tile, const QColor& colour);
/// A cell's value in a tile, cut short if it must be.
void paintValue(Canvas& canvas, const QRectF& tile, std::string_view value, double size,
                const QColor& colour);
/// A straight piece of the path, with round ends.
void paintTrail(Canvas& canvas, QPointF from, QPointF to, double width);

/// A solid arrow head, since an open one between two numbers reads as "greater than".
/// `direction` is one long, and `size` is half the width of the base.
void paintPointer(Canvas& canvas, QPointF base, QPointF direction, double size,
                  const QColor& colour);
/// A small pointer on the border that the path crosses to reach the cell.
void paintWayInto(Canvas& canvas, const GridGeometry& board, Cell cell, Heading heading,
                  const QColor& colour);
QColor wayOnTrail(const Theme& theme);
void paintArrow(Canvas& canvas, QPointF from, QPointF to, double width, const QColor& colour);
/// From one cell to another, short of both labels. Either may lie outside the grid.
void paintArrow(Canvas& canvas, const GridGeometry& board, Cell from, Cell to,
                const QColor& colour);

/// The cell's tile, or a larger square about it if that would be too small to find.
QRectF markOf(const Canvas& canvas, const GridGeometry& board, QPointF point);
void paintRing(Canvas& canvas, const QRectF& tile, const QColor& colour);

enum class Correctness { Right, Wrong };
/// A tick or a cross on a disc.
void paintBadge(Canvas& canvas, QPointF centre, double radius, Correctness correctness);
/// A ring round the tile, with a badge on its corner.
void paintCorrectness(Canvas& canvas, const QRectF& tile, Correctness correctness);

} // namespace katascope::snail
