#include "widgets/stage/raster/FastBox.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/raster/Sketch.h"

namespace katascope {
namespace {

/// `rim` is how deep the colour reaches in from the edge. With none, it fills the box.
void paintInParts(QPainter& painter, const QRect& box, int radius, int rim, const QColor& colour) {
  const QRect cap(box.left() + radius, box.top(), box.width() - 2 * radius, rim > 0 ? rim : radius);
  painter.fillRect(cap, colour);
  painter.fillRect(cap.translated(0, box.height() - cap.height()), colour);
  const QRect side(box.left(), box.top() + radius, rim > 0 ? rim : box.width(),
                   box.height() - 2 * radius);
  painter.fillRect(side, colour);
  if (rim > 0) {
    painter.fillRect(side.translated(box.width() - rim, 0), colour);
    painter.setPen(QPen(colour, rim, Qt::SolidLine, Qt::FlatCap));
  }
  const QRectF centres = inset(box, radius);
  int angle = 0;
  for (const QPointF centre :
       {centres.topRight(), centres.topLeft(), centres.bottomLeft(), centres.bottomRight()}) {
    constexpr int quarter = 90 * 16;
    const QRectF circle = centredAt(centre, QSizeF(2 * radius - rim, 2 * radius - rim));
    rim > 0 ? painter.drawArc(circle, angle, quarter) : painter.drawPie(circle, angle, quarter);
    angle += quarter;
  }
}

} // namespace

void paintRoundedBox(QPainter& painter, const QRectF& rect, double radius) {
  const QTransform toPixels = painter.deviceTransform();
  const QPen pen = painter.pen();
  const double stroke = pen.style() == Qt::NoPen ? 0 : pen.widthF();
  const QRect box = toPixels.mapRect(inset(rect, -stroke / 2)).toRect();
  const int corner = qRound((radius + stroke / 2) * toPixels.m11());
  const int rim = qRound(stroke * toPixels.m11());
  const bool isLarge = std::min(box.width(), box.height()) > std::max(120, 2 * corner);
  // Whole pixels would make a thin line plainly thicker or thinner.
  const bool suitsPixels = stroke == 0 || (rim >= 3 && corner > rim);
  if (!isLarge || !suitsPixels || !paintsPixels(painter) || toPixels.type() > QTransform::TxScale) {
    painter.drawRoundedRect(rect, radius, radius);
    return;
  }
  const QTransform world = painter.worldTransform();
  painter.setWorldTransform(toPixels.inverted(), true);
  paintInParts(painter, box, corner, rim, rim > 0 ? pen.color() : painter.brush().color());
  painter.setWorldTransform(world);
}

} // namespace katascope
