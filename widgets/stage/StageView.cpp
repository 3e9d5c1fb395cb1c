#include "widgets/stage/StageView.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/WindowStyle.h"

#include <QFocusEvent>
#include <QPainterPath>
#include <QWheelEvent>

#include <cmath>

namespace katascope {

StageView::StageView(QWidget* parent) : QWidget(parent) {
  setAttribute(Qt::WA_OpaquePaintEvent);
  setFocusPolicy(Qt::StrongFocus);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setMinimumSize(160, 90);
  setAccessibleName(tr("Stage"));
}

Moment StageView::moment() const {
  // The slide and the moment arrive by separate signals, so for an instant they may not match.
  const Step last(slide_ ? slide_->stepCount() - 1 : 0);
  return moment_.step > last ? Moment{last} : moment_;
}

QString StageView::caption() const {
  return slide_ ? slide_->caption(moment().step) : QString();
}

const Theme& StageView::theme() const {
  return theme_ ? *theme_ : windowTheme();
}

void StageView::setTheme(const Theme* theme) {
  theme_ = theme;
  update();
}

void StageView::setFramed(bool framed) {
  framed_ = framed;
  update();
}

void StageView::setSlide(std::shared_ptr<const Slide> slide) {
  slide_ = std::move(slide);
  scrolled_.reset();
  announcer_.announce();
  repaintSoon();
  emit slideChanged();
}

void StageView::scrollBy(int lines) {
  if (auto scrolled =
          slide_ && lines != 0 ? slide()->scrolledBy(lines, moment().step, size()) : nullptr) {
    scrolled_ = std::move(scrolled);
    repaintSoon();
    emit slideChanged();
  }
}

void StageView::wheelEvent(QWheelEvent* event) {
  constexpr int anglePerLine = 40;
  wheelRemainder_ -= event->angleDelta().y();
  scrollBy(wheelRemainder_ / anglePerLine);
  wheelRemainder_ %= anglePerLine;
}

void StageView::setMoment(Moment moment) {
  if (std::exchange(moment_, moment).step != moment.step) {
    scrolled_.reset();
    emit stepShown(moment.step);
    announcer_.announce();
  }
  repaintSoon();
}

void StageView::setOutOfDate(bool outOfDate) {
  outOfDate_ = outOfDate;
  repaintSoon();
}

void StageView::focusInEvent(QFocusEvent* event) {
  if (event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason) {
    focusedByKey_ = event->reason() == Qt::TabFocusReason ||
                    event->reason() == Qt::BacktabFocusReason ||
                    event->reason() == Qt::ShortcutFocusReason;
  }
  QWidget::focusInEvent(event);
}

void StageView::repaintSoon() {
  paintedTheme_ = nullptr;
  if (!repainter_) {
    update();
    return;
  }
  QMetaObject::invokeMethod(
      this, [this] { update(isVisible() ? refresh() : QRegion()); }, Qt::QueuedConnection);
}

QRegion StageView::refresh() {
  const double density = devicePixelRatio();
  const QSize pixels(qCeil(width() * density), qCeil(height() * density));
  Repainter& repainter = repainter_ ? *repainter_ : repainter_.emplace();
  if (std::exchange(paintedTheme_, &theme()) == &theme() && repainter.size() == pixels) {
    return {};
  }
  const QRegion changed = repainter.takeFrame(pixels, [&](QPainter& painter) {
    painter.fillRect(QRect({}, pixels), theme().stage);
    painter.scale(density, density);
    paintedText_ = {};
    if (slide_) {
      Frame{*slide(), theme(), moment()}.paint(painter, size(), &paintedText_);
    }
    if (outOfDate_) {
      Canvas canvas(painter, theme(), Scale(size()), &paintedText_);
      paintOutOfDate(canvas);
    }
  });
  // At a fractional ratio, the widget's own corner is rounded too.
  const int slack = density == std::floor(density) ? 0 : 1;
  QRegion region;
  for (const QRectF box : changed) {
    region += QRectF(box.topLeft() / density, box.size() / density).toAlignedRect() +
              (QMargins() + slack);
  }
  return region & rect();
}

void StageView::paintEvent(QPaintEvent* event) {
  update(refresh() - event->region());
  QPainter painter(this);
  repainter_.value().paintWith(painter, devicePixelRatio());
  if (framed_) {
    Canvas canvas(painter, theme(), Scale(size()));
    paintFrame(canvas);
  }
}

void StageView::hideEvent(QHideEvent* /*event*/) {
  repainter_.reset();
}

void StageView::paintOutOfDate(Canvas& canvas) const {
  // It takes the caption's place, where it covers nothing that is still true.
  const QRectF band = SlideBands(rect(), canvas.scale()).caption;
  canvas.fadeOut(rect(), 0.55);
  canvas.fadeOut(band, 1);
  const QString words = tr("Out of date: this is the last good input");
  const TextStyle style{.colour = theme().text, .size = canvas.font(30), .bold = true};
  const QSizeF size(canvas.textWidth(words, style) + style.size * 2, style.size * 2.2);
  const QRectF badge = centredAt(band.center(), size);
  canvas.box(badge, theme().raised, size.height() / 2);
  canvas.outline(badge, theme().bad, size.height() / 2, 2);
  canvas.text(badge, words, style);
}

// The corners are painted over, since clipping the whole frame to a curve is slow.
void StageView::paintFrame(Canvas& canvas) const {
  constexpr double radius = 12;
  QPainterPath corner({0, 0});
  corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90);
  for (const int x : {0, 1}) {
    for (const int y : {0, 1}) {
      const QTransform mirror(1 - 2 * x, 0, 0, 1 - 2 * y, x * width(), y * height());
      canvas.painter().fillPath(mirror.map(corner), windowTheme().window);
    }
  }
  if (hasFocus() && focusedByKey_) {
    canvas.outline(inset(rect(), 1), theme().nowText, radius, 2);
  }
}

} // namespace katascope
