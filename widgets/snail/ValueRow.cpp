#include "widgets/snail/ValueRow.h"

#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Motion.h"

#include <cmath>

namespace katascope::snail {

namespace {

constexpr double headingHeight = 40;
constexpr double lineHeight = 58;

/// How wide a slot is, with its gap, for text of a given size.
struct SlotWidths {
  double characters;
  double padding;
  double narrowest;
  double widest;

  SlotWidths(const Scale& scale, int longestValue)
      : characters(0.6 * std::clamp(longestValue, 2, 12)), padding(scale.px(16)),
        narrowest(characters * scale.font(20) + padding),
        widest(std::max(scale.px(lineHeight), characters * scale.font(30) + padding * 1.5)) {}
};

int slotsIn(double width, double slot) {
  return std::max(1, static_cast<int>(width / slot));
}

int dividedUp(int count, int by) {
  return std::max(1, (count + by - 1) / by);
}

} // namespace

double ValueRow::heightFor(const Scale& scale, QSizeF room, int count, int longestValue) {
  const SlotWidths widths(scale, longestValue);
  const auto free =
      static_cast<int>((room.height() - scale.px(headingHeight)) / scale.px(lineHeight));
  const int fewest = dividedUp(count, slotsIn(room.width(), widths.narrowest));
  const int roomiest = dividedUp(count, slotsIn(room.width(), widths.widest));
  const int lines = fewest > std::max(2, free) ? 1 : std::max(fewest, std::min(roomiest, free));
  return scale.px(headingHeight + lines * lineHeight);
}

ValueRow::ValueRow(const Canvas& canvas, const QRectF& area, int count, int longestValue,
                   double inView)
    : heading_(area), slots_(area), count_(count), gap_(canvas.px(5)) {
  heading_.setHeight(std::min(canvas.px(headingHeight), area.height() * 0.42));
  slots_.setTop(heading_.bottom());
  const SlotWidths widths(canvas.scale(), longestValue);
  const int lines = std::max(1, qRound(slots_.height() / canvas.px(lineHeight)));
  const bool slides = dividedUp(count, lines) > slotsIn(area.width(), widths.narrowest);
  // A row that slides anyway may as well be easy to read.
  perLine_ = slides ? slotsIn(area.width(), widths.narrowest * 1.2) : dividedUp(count, lines);
  shown_ = slides ? perLine_ : count;
  pitch_ = {std::min(widths.widest * (lines > 1 ? 1.3 : 1), (area.width() + gap_) / perLine_),
            (slots_.height() + gap_) / lines};
  textSize_ = std::max(1.0, std::min(canvas.font(30), std::floor((pitch_.width() - widths.padding) /
                                                                 widths.characters)));
  const int lead = shown_ * 3 / 4;
  offset_ = std::clamp<double>(inView - lead, 0, std::max(0, count - shown_));
}

int ValueRow::end() const {
  return std::min(count_, static_cast<int>(std::ceil(offset_)) + shown_);
}

QRectF ValueRow::slot(int place) const {
  const bool slides = shown_ < count_;
  const int line = slides ? 0 : place / perLine_;
  const double column = slides ? std::clamp(place - offset_, 0.0, shown_ - 1.0) : place % perLine_;
  return {slots_.topLeft() + QPointF(column * pitch_.width(), line * pitch_.height()),
          pitch_ - QSizeF(gap_, gap_)};
}

double ValueRow::opacityOf(int place) const {
  return std::pow(std::clamp(std::min(place - offset_ + 1, offset_ + shown_ - place), 0.0, 1.0), 3);
}

void ValueRow::paintHeading(Canvas& canvas, const QString& title, const QString& note) const {
  paintTitle(canvas, heading_.adjusted(0, 0, 0, -canvas.px(4)), title, note);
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
