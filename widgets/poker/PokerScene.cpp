#include "widgets/poker/PokerScene.h"

namespace katascope {

PokerLayout PokerLayout::of(const QRectF& area, const Scale& scale) {
  const double width = std::min(area.width() * 0.27, scale.font(28) * 10);
  return {area.adjusted(0, 0, -width - scale.px(8), 0),
          {area.adjusted(area.width() - width, 0, 0, 0), scale}};
}

void PokerScene::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const PokerLayout layout = PokerLayout::of(area, canvas.scale());
  paintLadder(canvas, layout.ladder, table_.trace(), census_, moment);
  table_.paint(canvas, layout.table, moment);
}

} // namespace katascope
