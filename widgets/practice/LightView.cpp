#include "widgets/practice/LightView.h"

#include "widgets/controls/Roles.h"
#include "widgets/practice/LightSlide.h"
#include "widgets/story/ChapterWords.h"

#include <QMouseEvent>

namespace katascope {

LightView::LightView(QWidget* parent) : StageView(parent) {
  setAccessibleName(tr("Light"));
  setMouseTracking(true);
}

std::optional<std::pair<Step, QString>> LightView::runAt(QPointF point) const {
  const auto* light = dynamic_cast<const LightSlide*>(slide().get());
  if (light == nullptr) {
    return std::nullopt;
  }
  const story::Timeline lights = light->timelineIn(rect(), Scale(size()));
  const auto step = lights.stepAt(point);
  return step ? std::optional(std::pair(*step, headingOf(lights.story, *step))) : std::nullopt;
}

void LightView::mouseMoveEvent(QMouseEvent* event) {
  const auto run = runAt(event->position());
  setCursor(run ? Qt::PointingHandCursor : Qt::ArrowCursor);
  setToolTip(run ? plainToolTip(run->second) : QString());
}

void LightView::mousePressEvent(QMouseEvent* event) {
  if (const auto run = runAt(event->position()); run && event->button() == Qt::LeftButton) {
    emit runPicked(run->first);
  }
}

} // namespace katascope
