#include "widgets/trace/TraceWidget.h"

#include <QMouseEvent>

namespace katascope {

std::optional<Step> TraceWidget::stepAt(QPointF point) const {
  return traceSlide() ? traceSlide()->stepAt(point, size(), moment().step) : std::nullopt;
}

void TraceWidget::mouseMoveEvent(QMouseEvent* event) {
  setCursor(stepAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TraceWidget::mousePressEvent(QMouseEvent* event) {
  if (const auto step = stepAt(event->position()); step && event->button() == Qt::LeftButton) {
    emit stepPicked(*step);
  }
}

} // namespace katascope
