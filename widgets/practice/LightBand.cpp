#include "widgets/practice/LightBand.h"

#include "widgets/controls/Roles.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/PhaseMark.h"

#include <QMouseEvent>

namespace katascope {
namespace {

using story::Phase;

constexpr int wordsHeight = 56;
constexpr int runPitch = 26;
constexpr int bandMargin = 16;

} // namespace

LightBand::LightBand(QWidget* parent) : QWidget(parent) {
  setAccessibleName(tr("Light"));
  setFocusPolicy(Qt::StrongFocus);
  setMouseTracking(true);
  setFixedHeight(wordsHeight);
}

void LightBand::setLight(Light light) {
  light_ = std::move(light);
  setAccessibleDescription(name().isEmpty() ? light_.words
                                            : name() + QStringLiteral(": ") + light_.words);
  update();
}

bool LightBand::isNarrow() const {
  return width() < 700;
}

QString LightBand::name() const {
  return std::array{QString(), tr("Amber"), tr("Red"), tr("Green"), tr("Green")}.at(
      static_cast<std::size_t>(light_.phase));
}

StepRange LightBand::shownRuns() const {
  const int count = light_.practice ? light_.practice->chapterCount() : 0;
  const int room =
      std::max(1, (isNarrow() ? width() - 2 * bandMargin : width() * 2 / 5) / runPitch);
  const int first =
      std::max(0, std::min(count - room, light_.picked.value_or(Step(count)).index - room / 2));
  return {Step(first), Step(std::min(count, first + room) - 1)};
}

QRectF LightBand::slotOf(Step run) const {
  const StepRange shown = shownRuns();
  const int left = isNarrow() ? bandMargin : width() - bandMargin - shown.count() * runPitch;
  const int top = isNarrow() ? wordsHeight - 8 : (wordsHeight - runPitch) / 2;
  return shown.contains(run)
             ? QRectF(left + (run.index - shown.first.index) * runPitch, top, runPitch, runPitch)
             : QRectF();
}

std::optional<Step> LightBand::runAt(QPointF point) const {
  for (Step run = shownRuns().first; run <= shownRuns().last; run = run.next()) {
    if (slotOf(run).contains(point)) {
      return run;
    }
  }
  return std::nullopt;
}

void LightBand::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = windowTheme();
  QPainter painter(this);
  Canvas canvas(painter, theme, Scale(fullSlide / 2));
  const Phase phase = passes(light_.phase) ? Phase::Green : light_.phase;
  const QColor colour = colourOf(phase, theme);
  canvas.box(rect(), mix(theme.stage, colour, light_.isDimmed ? 0.06 : 0.2), 10);
  canvas.outline(inset(rect(), 1), light_.isDimmed ? theme.outline : colour, 10, 2);
  if (hasFocus()) {
    canvas.outline(inset(rect(), 4), mix(theme.stage, colour, 0.5), 7, 1);
  }

  QRectF line(bandMargin, 0, width() - 2 * bandMargin, wordsHeight);
  const StepRange shown = shownRuns();
  line.setWidth(line.width() - (isNarrow() ? 0 : shown.count() * runPitch + 12));
  if (phase != Phase::Unknown) {
    canvas.withOpacity(light_.isDimmed ? 0.45 : 1, [&] {
      paintPhaseMark(canvas, centredAt({line.left() + 14, line.center().y()}, {28, 28}), phase);
      line.setLeft(line.left() + 38);
      line.setLeft(
          canvas.text(line, name(), {.colour = colour, .size = 24, .bold = true, .align = atLeft})
              .right() +
          14);
    });
  }
  canvas.text(line, light_.words,
              {.colour = theme.text,
               .size = isNarrow() ? 17.0 : 20.0,
               .align = atLeft,
               .overflow = Overflow::Elide});
  for (Step run = shown.first; run <= shown.last; run = run.next()) {
    paintPhaseMark(canvas, inset(slotOf(run), 5), light_.practice->at(run).phase);
    if (run == light_.picked.value_or(light_.practice->lastChapter())) {
      canvas.outline(inset(slotOf(run), 1), theme.nowText, 6, 2);
    }
  }
}

void LightBand::resizeEvent(QResizeEvent* /*event*/) {
  setFixedHeight(wordsHeight + (isNarrow() ? runPitch : 0));
}

void LightBand::mouseMoveEvent(QMouseEvent* event) {
  const auto run = runAt(event->position());
  setCursor(run ? Qt::PointingHandCursor : Qt::ArrowCursor);
  setToolTip(plainToolTip(run ? headingOf(*light_.practice, *run) : light_.words));
}

void LightBand::mousePressEvent(QMouseEvent* event) {
  if (const auto run = runAt(event->position()); run && event->button() == Qt::LeftButton) {
    emit runPicked(*run);
  }
}

} // namespace katascope
