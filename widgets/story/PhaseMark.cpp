#include "widgets/story/PhaseMark.h"

#include "widgets/stage/Rects.h"

namespace katascope::story {

QColor colourOf(Phase phase, const Theme& theme) {
  return std::array{theme.muted, theme.nowText, theme.bad, theme.good, theme.doneText}.at(
      static_cast<std::size_t>(phase));
}

void paintPhaseMark(Canvas& canvas, const QRectF& square, Phase phase, bool filled) {
  const QColor colour = colourOf(phase, canvas.theme());
  const QColor ground = canvas.theme().stage;
  const double side = square.width();
  const QRectF shape = inset(square, side * 0.04);
  const QPointF middle = square.center();
  QPainter& painter = canvas.painter();
  painter.setPen(QPen(colour, side * 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(filled ? colour : ground);
  if (phase == Phase::Red) {
    painter.drawRect(inset(shape, side * 0.06));
  } else if (phase == Phase::Green) {
    painter.drawEllipse(shape);
  } else if (phase == Phase::Unknown) {
    painter.drawEllipse(inset(shape, side * 0.24));
  } else if (phase == Phase::Broken) {
    // On a light stage the colour of amber text is brown.
    painter.setBrush(filled ? canvas.theme().now : ground);
    painter.drawPolygon(
        QPolygonF{{middle.x(), shape.top()}, shape.bottomRight(), shape.bottomLeft()});
  } else {
    painter.drawPolygon(QPolygonF{{middle.x(), square.top()},
                                  {square.right(), middle.y()},
                                  {middle.x(), square.bottom()},
                                  {square.left(), middle.y()}});
  }
  if (filled && phase == Phase::Red) {
    canvas.cross(inset(square, side * 0.18), ground);
  } else if (filled && phase == Phase::Green) {
    canvas.tick(inset(square, side * 0.22), ground);
  } else if (filled && phase == Phase::Broken) {
    const QColor& ink = canvas.theme().onNow;
    canvas.polyline({middle - QPointF(0, side * 0.12), middle + QPointF(0, side * 0.14)}, ink,
                    side * 0.1);
    canvas.box(centredAt(middle + QPointF(0, side * 0.31), {side * 0.12, side * 0.12}), ink, side);
  }
}

void paintVerdict(Canvas& canvas, const QRectF& square, bool passed) {
  if (passed) {
    canvas.tick(square, canvas.theme().good);
  } else {
    canvas.cross(square, canvas.theme().bad);
  }
}

} // namespace katascope::story
