#include "widgets/practice/LightsKey.h"

#include "widgets/stage/Rects.h"
#include "widgets/story/PhaseMark.h"

namespace katascope {

void LightsKey::paint(Canvas& canvas, const QRectF& area, Moment /*moment*/) const {
  using story::Phase;
  const double side = std::min(canvas.px(160), area.height() / 2);
  const QRectF row = centredAt(area.center(), {area.width() * 0.96, side + canvas.font(38) * 2.4});
  int index = 0;
  for (const auto& [phase, words] : {std::pair{Phase::Red, tr("A test fails")},
                                     {Phase::Broken, tr("They cannot run")},
                                     {Phase::Green, tr("They all pass")}}) {
    QRectF column = columnOf(row, index++, 3, 0);
    paintPhaseMark(canvas, centredAt(takeTop(column, side).center(), {side, side}), phase);
    canvas.text(column, words,
                {.colour = colourOf(phase, canvas.theme()), .size = canvas.font(32), .bold = true});
  }
}

} // namespace katascope
