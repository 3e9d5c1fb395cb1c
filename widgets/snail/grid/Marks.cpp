#include "widgets/snail/grid/Marks.h"

#include "widgets/stage/AskableSlide.h"
#include "widgets/stage/Judgement.h"
#include "widgets/stage/Rects.h"

#include <QLineF>

namespace katascope::snail {
namespace {

double radiusOf(const QRectF& tile) {
  return std::min(tile.width(), tile.height()) * 0.14;
}

QPointF across(QPointF direction) {
  return {-direction.y(), direction.x()};
}

} // namespace

void paintTile(Canvas& canvas, const QRectF& tile, const QColor& colour) {
  canvas.box(tile, colour, radiusOf(tile));
}

void paintValue(Canvas& canvas, const QRectF& tile, std::string_view value, double size,
                const QColor& colour) {
  const double padding = tile.width() * 0.04;
  canvas.text(tile.adjusted(padding, 0, -padding, 0),
              QString::fromUtf8(QByteArrayView(value.substr(0, 1000))),
              {.colour = colour, .size = size, .face = Face::Mono, .overflow = Overflow::Elide});
}

void paintTrail(Canvas& canvas, QPointF from, QPointF to, double width) {
  canvas.box(inset(QRectF(from, to).normalized(), -width / 2), canvas.theme().done, width / 2);
}

void paintPointer(Canvas& canvas, QPointF base, QPointF direction, double size,
                  const QColor& colour) {
  canvas.painter().setPen(Qt::NoPen);
  canvas.painter().setBrush(colour);
  canvas.painter().drawPolygon(QPolygonF{base + across(direction) * size,
                                         base + direction * size * 1.15,
                                         base - across(direction) * size});
}

void paintWayInto(Canvas& canvas, const GridGeometry& board, Cell cell, Heading heading,
                  const QColor& colour) {
  const QPointF middle = board.place(middleOf(cell));
  const QPointF direction =
      (board.place(middleOf(ahead(cell, heading))) - middle) / board.cellSide();
  paintPointer(canvas, middle - direction * board.cellSide() * 0.54, direction,
               board.cellSide() * 0.07, colour);
}

QColor wayOnTrail(const Theme& theme) {
  return mix(theme.done, theme.onDone, 0.55);
}

void paintArrow(Canvas& canvas, QPointF from, QPointF to, double width, const QColor& colour) {
  const double length = QLineF(from, to).length();
  if (length > 0) {
    const QPointF direction = (to - from) / length;
    const double size = width * 2;
    const QPointF base = to - direction * std::min(length, size * 1.15);
    canvas.polyline({from, base}, colour, width);
    paintPointer(canvas, base, direction, size, colour);
  }
}

void paintArrow(Canvas& canvas, const GridGeometry& board, Cell from, Cell to,
                const QColor& colour) {
  const QLineF line(board.place(middleOf(from)), board.place(middleOf(to)));
  if (from != to) {
    const double spared = board.cellSide() * 0.3 / line.length();
    paintArrow(canvas, line.pointAt(spared), line.pointAt(1 - spared),
               std::max(canvas.px(3), board.cellSide() * 0.045), colour);
  }
}

QRectF markOf(const Canvas& canvas, const GridGeometry& board, QPointF point) {
  const QRectF tile = board.tileAt(point);
  const double least = canvas.px(14);
  return centredAt(tile.center(), tile.size().expandedTo({least, least}));
}

void paintRing(Canvas& canvas, const QRectF& tile, const QColor& colour) {
  // A rim of the background sets it off from the trail.
  const double width = std::max(canvas.px(3), tile.height() * 0.045);
  canvas.outline(tile, canvas.theme().stage, radiusOf(tile), width * 1.8);
  canvas.outline(tile, colour, radiusOf(tile), width);
}

void paintBadge(Canvas& canvas, QPointF centre, double radius, Correctness correctness) {
  paintJudgement(canvas, centredAt(centre, {2 * radius, 2 * radius}),
                 correctness == Correctness::Right);
}

void paintCorrectness(Canvas& canvas, const QRectF& tile, Correctness correctness) {
  paintRing(canvas, tile,
            correctness == Correctness::Right ? canvas.theme().good : canvas.theme().bad);
  const double radius = std::clamp(tile.height() * 0.16, canvas.px(9), canvas.px(20));
  // On a large tile there is room inside the corner. On a small one it would hide the label.
  const double in = std::min(radius * 0.4, tile.height() * 0.25 - radius);
  paintBadge(canvas, tile.topRight() + QPointF(-in, in), radius, correctness);
}

} // namespace katascope::snail
