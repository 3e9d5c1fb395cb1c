#include "widgets/story/Timeline.h"

#include "widgets/stage/Motion.h"

namespace katascope::story {

QRectF Timeline::slotAt(double position) const {
  const double pitch = area.width() / story.stepCount();
  return {area.left() + position * pitch, area.top(), pitch, area.height()};
}

std::optional<Step> Timeline::stepAt(QPointF point) const {
  for (int index = 0; index < story.stepCount(); ++index) {
    if (slotAt(index).contains(point)) {
      return Step(index);
    }
  }
  return std::nullopt;
}

void Timeline::paint(Canvas& canvas, Moment moment, std::optional<Step> other) const {
  const Theme& theme = canvas.theme();
  const double side = std::min(slotAt(0).width() * 0.68, area.height() * 0.52);
  const auto ringAt = [&](double position, const QColor& colour) {
    const QRectF ring = centredAt(slotAt(position).center(), {side * 1.5, side * 1.9});
    canvas.outline(ring, colour, side * 0.4, canvas.px(3.5));
  };
  canvas.polyline({slotAt(0).center(), slotAt(story.stepCount() - 1).center()}, theme.outline,
                  canvas.px(3));
  for (int index = 0; index < story.stepCount(); ++index) {
    const auto mark = [&](bool filled) {
      paintPhaseMark(canvas, centredAt(slotAt(index).center(), {side, side}),
                     story.chapters[index].phase, filled);
    };
    mark(index < moment.step.index);
    canvas.withOpacity(index == moment.step.index ? shownFrom(arrives::phase, moment) : 0,
                       [&] { mark(true); });
  }
  if (other) {
    ringAt(other->index, theme.muted);
  }
  ringAt(
      std::lerp(moment.step.previous().index, moment.step.index, during(moment.fraction, 0, 0.2)),
      theme.nowText);
}

} // namespace katascope::story
