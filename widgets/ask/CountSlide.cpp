#include "widgets/ask/CountSlide.h"

#include "widgets/check/CaseMark.h"
#include "widgets/stage/Rects.h"

#include <cmath>

namespace katascope {

QString CountSlide::caption(Step /*step*/) const {
  return rights_.empty()
             ? tr("There is nothing to ask here")
             : tr("%1 of %2 right").arg(std::ranges::count(rights_, true)).arg(rights_.size());
}

void CountSlide::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  QRectF rest = centredAt(area.center(), {area.width() * 0.8, canvas.px(560)});
  canvas.text(takeTop(rest, canvas.px(260), canvas.px(30)), caption(moment.step),
              {.colour = canvas.theme().text,
               .size = canvas.font(rights_.empty() ? 72 : 140),
               .bold = true});
  const int count = static_cast<int>(rights_.size());
  const double pitch =
      std::min(canvas.px(96), 0.9 * std::sqrt(rest.width() * rest.height() / std::max(1, count)));
  const int columns = std::clamp(static_cast<int>(rest.width() / pitch), 1, std::max(1, count));
  for (int index = 0; index < count; ++index) {
    const auto [row, column] = std::div(index, columns);
    const QRectF slot(rest.center().x() + (column - columns / 2.0) * pitch,
                      rest.top() + row * pitch, pitch, pitch);
    paintCaseMark(canvas, inset(slot, pitch * 0.1), rights_[index]);
  }
}

} // namespace katascope
