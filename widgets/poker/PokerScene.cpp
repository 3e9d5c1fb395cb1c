#include "widgets/poker/PokerScene.h"

#include "widgets/poker/TableLayout.h"

namespace katascope {

PokerLayout PokerLayout::of(const poker::Deal& deal, const QRectF& area, const Scale& scale) {
  const auto cardWidth = [&](const PokerLayout& layout) {
    return TableLayout::of(deal, layout.table, scale).cardWidth();
  };
  PokerLayout best{area, LadderLayout::column(area, scale)};
  best.table.setRight(best.ladder.firstRung.left() - scale.px(8));
  // Each is harder to read than the one before, so it must bring a clear gain.
  for (const LadderLayout& ladder :
       {LadderLayout::grid(area, scale), LadderLayout::strip(area, scale)}) {
    PokerLayout under{area, ladder};
    under.table.setBottom(ladder.firstRung.top() - scale.px(4));
    constexpr double smallestPrint = 11;
    if (ladder.textSize >= smallestPrint && cardWidth(under) > cardWidth(best) * 1.12) {
      best = under;
    }
  }
  return best;
}

void PokerScene::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const PokerLayout layout = PokerLayout::of(table_.trace().deal(), area, canvas.scale());
  paintLadder(canvas, layout.ladder, table_.trace(), census_, moment);
  table_.paint(canvas, layout.table, moment);
}

} // namespace katascope
