#include "widgets/snail/grid/Viewpoint.h"

#include "widgets/stage/Rects.h"

namespace katascope::snail {
namespace {

QPointF sharesOf(QPointF offset, QSizeF whole) {
  return {offset.x() / whole.width(), offset.y() / whole.height()};
}

} // namespace

Viewpoint Viewpoint::panned(const GridGeometry& board, QPointF by) const {
  const QRectF all = board.bounds();
  return {zoom, sharesOf(board.window.center() - by - all.topLeft(), all.size())};
}

Viewpoint Viewpoint::zoomed(const GridGeometry& board, double to, QPointF fixed) const {
  const QRectF all = board.bounds();
  return {to, sharesOf(fixed - all.topLeft(), all.size()) +
                  sharesOf(board.window.center() - fixed, all.size() * to / zoom)};
}

Viewpoint Viewpoint::showing(const GridGeometry& board, Cell cell) const {
  const QPointF middle = board.place(middleOf(cell));
  const QRectF room =
      inset(board.window,
            std::min({board.cellSide(), board.window.width() / 3, board.window.height() / 3}));
  const QPointF nearest(std::clamp(middle.x(), room.left(), room.right()),
                        std::clamp(middle.y(), room.top(), room.bottom()));
  return nearest == middle ? *this : panned(board, nearest - middle);
}

} // namespace katascope::snail
