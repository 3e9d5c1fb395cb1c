#include "widgets/stage/PickingView.h"

#include <QMouseEvent>

namespace katascope {

std::optional<Step> PickingView::stepAt(QPointF point) const {
  return slide() ? slide()->stepAt(point, size(), moment().step) : std::nullopt;
}

void PickingView::mouseMoveEvent(QMouseEvent* event) {
  setCursor(stepAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PickingView::mousePressEvent(QMouseEvent* event) {
  if (const auto step = stepAt(event->position()); step && event->button() == Qt::LeftButton) {
    emit stepPicked(*step);
  }
}

} // namespace katascope
