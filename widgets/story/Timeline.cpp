#include "widgets/story/Timeline.h"

#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"
#include "widgets/story/Arrival.h"
#include "widgets/story/PhaseMark.h"

namespace katascope::story {
namespace {

constexpr int mostMarks = 30;
constexpr int marksOfLongStory = 21;

} // namespace

bool Timeline::isLong() const {
  return story.chapterCount() > mostMarks;
}

double Timeline::position() const {
  return std::lerp(story.chapterOf(moment.step.previous()).index,
                   story.chapterOf(moment.step).index, during(moment.fraction, 0, 0.2));
}

QRectF Timeline::strip() const {
  return isLong() ? area.adjusted(0, area.height() * 0.72, 0, 0) : QRectF();
}

QRectF Timeline::slotAt(double place) const {
  const int marks = isLong() ? marksOfLongStory : story.chapterCount();
  const double first =
      std::clamp<double>(position() - (marks - 1) / 2.0, 0, story.chapterCount() - marks);
  const double pitch = area.width() / marks;
  return {area.left() + (place - first) * pitch, area.top(), pitch,
          area.height() * (isLong() ? 0.66 : 1)};
}

std::optional<Step> Timeline::stepAt(QPointF point) const {
  if (!area.contains(point)) {
    return std::nullopt;
  }
  const double place = isLong() && point.y() > slotAt(0).bottom()
                           ? (point.x() - area.left()) / area.width() * story.chapterCount()
                           : (point.x() - slotAt(0).left()) / slotAt(0).width();
  return story.chapterOf(Step(static_cast<int>(place)));
}

void Timeline::paint(Canvas& canvas, std::optional<Step> other) const {
  const Theme& theme = canvas.theme();
  const double pitch = slotAt(0).width();
  const double side = std::min(pitch * 0.68, slotAt(0).height() * 0.52);
  // A mark fades as it is scrolled out.
  const auto shareInView = [&](double place) {
    const QRectF slot = slotAt(place);
    return std::min(
        1.0, 1.01 + 3 * std::min(slot.left() - area.left(), area.right() - slot.right()) / pitch);
  };
  const auto ringAt = [&](double place, const QColor& colour) {
    const QRectF ring = centredAt(slotAt(place).center(), {side * 1.5, side * 1.9});
    canvas.withOpacity(shareInView(place),
                       [&] { canvas.outline(ring, colour, side * 0.4, canvas.px(3.5)); });
  };
  const double y = slotAt(0).center().y();
  canvas.polyline({{std::max(area.left(), slotAt(0).center().x()), y},
                   {std::min(area.right(), slotAt(story.chapterCount() - 1).center().x()), y}},
                  theme.outline, canvas.px(3));
  for (int index = 0; index < story.chapterCount(); ++index) {
    const auto mark = [&](bool filled) {
      paintPhaseMark(canvas, centredAt(slotAt(index).center(), {side, side}),
                     filled || !isVeiled ? story.chapters[index].phase : Phase::Unknown, filled);
    };
    canvas.withOpacity(shareInView(index), [&] {
      mark(index < moment.step.index);
      canvas.withOpacity(index == moment.step.index ? shownFrom(arrives::phase, moment) : 0,
                         [&] { mark(true); });
    });
  }
  if (other) {
    ringAt(other->index, theme.muted);
  }
  ringAt(position(), theme.nowText);
  if (isLong()) {
    paintPhaseStrip(canvas, strip(), story,
                    isVeiled ? moment.step.index + (moment.atRest() ? 1 : 0)
                             : story.chapterCount());
    const double x = area.left() + area.width() * (position() + 0.5) / story.chapterCount();
    const QRectF here =
        centredAt({x, strip().center().y()}, {canvas.px(5), strip().height() * 1.3});
    canvas.box(inset(here, -canvas.px(2)), theme.stage, 0);
    canvas.box(here, theme.text, canvas.px(2));
  }
}

void paintPhaseStrip(Canvas& canvas, const QRectF& area, const Story& story, int known) {
  // The top and the bottom of each phase's bar, as shares of the height.
  constexpr std::array<std::pair<double, double>, 5> extents{
      {{0.42, 0.58}, {0.5, 0.78}, {0.5, 1}, {0, 0.5}, {0.22, 0.5}}};
  const int count = story.chapterCount();
  const double gap = area.width() / count > canvas.px(5) ? canvas.px(1.5) : 0;
  for (int index = 0; index < count; ++index) {
    const Phase phase = index < known ? story.chapters[index].phase : Phase::Unknown;
    const auto [top, bottom] = extents.at(static_cast<std::size_t>(phase));
    canvas.box(columnOf(area, index, count, gap)
                   .adjusted(0, area.height() * top, 0, -area.height() * (1 - bottom)),
               colourOf(phase, canvas.theme()), 0);
  }
}

} // namespace katascope::story
