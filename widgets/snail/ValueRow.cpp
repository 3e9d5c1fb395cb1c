#include "widgets/snail/ValueRow.h"

#include "widgets/snail/Marks.h"
#include "widgets/stage/Motion.h"

#include <cmath>

namespace katascope::snail {

ValueRow::ValueRow(const Canvas& canvas, const QRectF& area, int count, int longestValue,
                   double inView)
    : heading_(area), slots_(area), count_(count), gap_(canvas.px(5)) {
  heading_.setHeight(area.height() * 0.38);
  slots_.setTop(heading_.bottom() + canvas.px(3));
  const double characters = 0.6 * std::clamp(longestValue, 2, 12);
  const double padding = gap_ + canvas.px(9);
  const double narrowest = characters * canvas.font(20) + padding;
  const double widest =
      std::max(slots_.height() + gap_, characters * canvas.font(28) + padding * 1.5);
  shown_ = std::clamp(static_cast<int>((area.width() + gap_) / narrowest), 1, std::max(1, count));
  if (shown_ < count) {
    // A row that slides anyway may as well be easy to read.
    shown_ = std::max(1, static_cast<int>((area.width() + gap_) / (narrowest * 1.2)));
  }
  pitch_ = std::min(widest, (area.width() + gap_) / shown_);
  textSize_ = std::max(1.0, std::min(canvas.font(28), std::floor((pitch_ - padding) / characters)));
  const int lead = shown_ * 3 / 4;
  offset_ = std::clamp<double>(inView - lead, 0, std::max(0, count - shown_));
}

int ValueRow::end() const {
  return std::min(count_, static_cast<int>(std::ceil(offset_)) + shown_);
}

QRectF ValueRow::slot(int place) const {
  return {slots_.left() + std::clamp(place - offset_, 0.0, shown_ - 1.0) * pitch_, slots_.top(),
          pitch_ - gap_, slots_.height()};
}

double ValueRow::opacityOf(int place) const {
  return std::pow(std::clamp(std::min(place - offset_ + 1, offset_ + shown_ - place), 0.0, 1.0), 3);
}

void ValueRow::paintHeading(Canvas& canvas, const QString& title, const QString& note) const {
  paintTitle(canvas, heading_, title, note);
}

void ValueRow::paintEmpty(Canvas& canvas, int place) const {
  const double width = std::max(1.0, canvas.px(1.5));
  const QRectF rect = inset(slot(place), width / 2);
  canvas.outline(rect, faded(canvas.theme().outline, opacityOf(place)),
                 std::min(rect.width(), rect.height()) * 0.14, width);
}

void ValueRow::paintFilled(Canvas& canvas, int place, std::string_view value, const QColor& fill,
                           const QColor& ink) const {
  paintTile(canvas, slot(place), faded(fill, opacityOf(place)));
  paintValue(canvas, slot(place), value, textSize_, faded(ink, opacityOf(place)));
}

} // namespace katascope::snail
