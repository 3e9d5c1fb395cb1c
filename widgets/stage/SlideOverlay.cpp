#include "widgets/stage/SlideOverlay.h"

#include "widgets/stage/Canvas.h"
#include "widgets/stage/WindowStyle.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace katascope {

void SlideOverlay::paint(QPainter& painter, const QRectF& slide) const {
  if (blank) {
    painter.fillRect(slide, Qt::black);
  } else if (spotlight) {
    const double radius = slide.height() * 0.14;
    QPainterPath lit;
    lit.addEllipse(slide.topLeft() +
                       QPointF(spotlight->x() * slide.width(), spotlight->y() * slide.height()),
                   radius, radius);
    QPainterPath shade = lit;
    shade.addRect(slide);
    painter.save();
    painter.setClipRect(slide);
    // The ring covers the hole's edge, so the large fill needs no smoothing.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillPath(shade, faded(Qt::black, 0.6));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(lit, QPen(windowTheme().now, std::max(2.0, radius / 36)));
    painter.restore();
  }
  if (waiting && !blank) {
    Canvas canvas(painter, windowTheme(), Scale(slide.size()));
    const QSizeF size(canvas.font(28) * 8, canvas.font(28) * 2);
    const QRectF sign(slide.bottomRight() - QPointF(size.width() + 12, size.height() + 12), size);
    canvas.box(sign, canvas.theme().raised, size.height() / 2);
    canvas.text(sign, QCoreApplication::translate("SlideOverlay", "Preparing…"),
                {.colour = canvas.theme().text, .size = canvas.font(28)});
  }
}

QPointF shareOf(QPointF point, const QRectF& slide) {
  return {(point.x() - slide.left()) / slide.width(), (point.y() - slide.top()) / slide.height()};
}

} // namespace katascope
