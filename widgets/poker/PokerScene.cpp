#include "widgets/poker/PokerScene.h"

#include "widgets/poker/TableLayout.h"

namespace katascope {

PokerLayout PokerLayout::of(const poker::Deal& deal, const QRectF& area, const Scale& scale) {
  PokerLayout beside{area, LadderLayout::column(area, scale)};
  beside.table.setRight(beside.ladder.firstRung.left() - scale.px(8));
  PokerLayout under{area, LadderLayout::strip(area, scale)};
  under.table.setBottom(under.ladder.firstRung.top() - scale.px(4));

  // The column is easier to read, so the strip must bring a clear gain.
  const auto cardWidth = [&](const PokerLayout& layout) {
    return TableLayout::of(deal, layout.table, scale).cardWidth();
  };
  return cardWidth(under) > cardWidth(beside) * 1.12 ? under : beside;
}

void PokerScene::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const PokerLayout layout = PokerLayout::of(table_.trace().deal(), area, canvas.scale());
  paintLadder(canvas, layout.ladder, table_.trace(), census_, moment);
  table_.paint(canvas, layout.table, moment);
}

} // namespace katascope
