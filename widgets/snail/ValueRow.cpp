#include "widgets/snail/ValueRow.h"

#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Rects.h"

namespace katascope::snail {

ValueRow::ValueRow(const Canvas& canvas, const QRectF& area, int count, int longestValue,
                   double inView)
    : title_(area), count_(count) {
  title_.setWidth(canvas.scale().smallestFont() * 5.6);
  const double gap = canvas.px(5);
  const double width = area.width() - title_.width() + gap;
  const double characters = monoAdvance * std::clamp(longestValue, 1, 12) * 1.1;
  const auto pitchFor = [&](double size) { return characters * size + canvas.px(14); };
  const double narrowest = pitchFor(canvas.scale().smallestFont());
  // A row that slides anyway may as well be easy to read.
  shown_ =
      count * narrowest <= width ? count : std::max(1, static_cast<int>(width / narrowest / 1.3));
  pitch_ = std::min(width / std::max(1, shown_),
                    std::max(area.height() * 1.2, pitchFor(canvas.font(44))));
  firstSlot_ = {title_.topRight(), QSizeF(pitch_ - gap, area.height())};
  textSize_ =
      std::clamp(std::floor((pitch_ - canvas.px(14)) / characters + 0.01), 1.0, canvas.font(34));
  const int lead = shown_ * 3 / 4;
  offset_ = std::clamp<double>(inView - lead, 0, std::max(0, count - shown_));
}

int ValueRow::end() const {
  return std::min(count_, static_cast<int>(std::ceil(offset_)) + shown_);
}

QRectF ValueRow::slot(int place) const {
  return firstSlot_.translated(
      std::clamp(place - offset_, 0.0, std::max(0.0, shown_ - 1.0)) * pitch_, 0);
}

double ValueRow::opacityOf(int place) const {
  return std::pow(std::clamp(std::min(place - offset_ + 1, offset_ + shown_ - place), 0.0, 1.0), 3);
}

void ValueRow::paintTitle(Canvas& canvas, const QString& title) const {
  TextStyle style{
      .colour = canvas.theme().muted, .size = canvas.scale().smallestFont(), .align = atLeft};
  canvas.text(title_, title, style);
  style.align = atRight;
  canvas.text(title_.adjusted(0, 0, -canvas.px(5), 0),
              first() > 0 ? QStringLiteral("…") : QString(), style);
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
