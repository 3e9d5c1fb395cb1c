#include "widgets/snail/grid/GridGeometry.h"

#include "widgets/stage/Rects.h"

#include <cmath>

namespace katascope::snail {

GridGeometry GridGeometry::fitted(const Block& block, const QRectF& window, double largestPitch) {
  const double side =
      std::max(1e-9, std::min({window.width() / std::max(1, block.size.columns),
                               window.height() / std::max(1, block.size.rows), largestPitch}));
  return {.block = block,
          .pivot = extentOf(block).center(),
          .anchor = window.center(),
          .pitch = {side, side},
          .window = window};
}

double GridGeometry::gap() const {
  return std::max(1.0, std::round(cellSide() * 0.1));
}

QTransform GridGeometry::transform() const {
  QTransform result = QTransform::fromTranslate(anchor.x(), anchor.y());
  result.rotate(-90 * std::fmod(turns, 4));
  return result.scale(pitch.width(), pitch.height()).translate(-pivot.x(), -pivot.y());
}

QRectF GridGeometry::tileAt(QPointF point) const {
  const double side = std::max(0.0, cellSide() - gap());
  return centredAt(place(point), {side, side});
}

namespace {

// By hand, since QTransform takes a very small scale for one that it cannot invert.
QPointF inGridSpace(const GridGeometry& board, QPointF point) {
  const QPointF offset =
      QTransform().rotate(90 * std::fmod(board.turns, 4)).map(point - board.anchor);
  return board.pivot + QPointF(offset.x() / board.pitch.width(), offset.y() / board.pitch.height());
}

} // namespace

Block GridGeometry::visible() const {
  QPolygonF corners(window);
  for (QPointF& corner : corners) {
    corner = inGridSpace(*this, corner);
  }
  const QRect cells = corners.boundingRect().intersected(extentOf(block)).toAlignedRect();
  return block.within({{cells.top(), cells.left()}, {cells.height(), cells.width()}});
}

std::optional<Cell> GridGeometry::cellAt(QPointF point) const {
  const QPointF spot = inGridSpace(*this, point);
  if (!window.contains(point) || !extentOf(block).contains(spot)) {
    return std::nullopt;
  }
  const Cell cell{static_cast<int>(spot.y()), static_cast<int>(spot.x())};
  return block.contains(cell) ? std::optional(cell) : std::nullopt;
}

} // namespace katascope::snail
