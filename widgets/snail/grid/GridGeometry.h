#pragma once

#include "core/snail/Cell.h"

#include <QRectF>
#include <QTransform>

#include <optional>

namespace katascope::snail {

/// A cell's middle in grid space, where x counts columns and y rows from the top left corner.
inline QPointF middleOf(Cell cell) {
  return {cell.column + 0.5, cell.row + 0.5};
}

inline QRectF extentOf(const Block& block) {
  return QRect(block.corner.column, block.corner.row, block.size.columns, block.size.rows);
}

/// One cell's length, in grid space.
inline QPointF directionOf(Heading heading) {
  return middleOf(ahead({}, heading)) - middleOf({});
}

/// Where a block of cells lies on a slide. It is geometry alone, shared by painting and clicking.
struct GridGeometry {
  Block block;
  /// This point of grid space lies at `anchor`, and the board turns about it.
  QPointF pivot;
  QPointF anchor;
  /// From one cell to the next. The sides differ only where a grid would be too thin to see.
  QSizeF pitch;
  /// Quarter turns anticlockwise.
  double turns = 0;
  /// Nothing outside this needs painting.
  QRectF window;

  /// The whole block, as large as fits, in the middle of the window.
  static GridGeometry fitted(const Block& block, const QRectF& window, double largestPitch);

  double cellSide() const { return std::min(pitch.width(), pitch.height()); }
  /// The space between two tiles.
  double gap() const;

  /// From grid space to the slide.
  QTransform transform() const;
  QPointF place(QPointF point) const { return transform().map(point); }
  /// An upright tile about a point of grid space.
  QRectF tileAt(QPointF point) const;
  QRectF tileOf(Cell cell) const { return tileAt(middleOf(cell)); }
  QRectF bounds() const { return transform().mapRect(extentOf(block)); }

  /// The part of the block that the window shows.
  Block visible() const;
  std::optional<Cell> cellAt(QPointF point) const;
};

} // namespace katascope::snail
