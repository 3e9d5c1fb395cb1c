#include "widgets/poker/PokerScene.h"

#include "widgets/poker/Ladder.h"
#include "widgets/poker/Table.h"

namespace katascope {

KataScene::Needs PokerScene::needs(const Scale& scale, QSizeF body) const {
  return {.footHeight = LadderLayout::heightFor(scale, body)};
}

void PokerScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  paintLadder(canvas, LadderLayout(area.foot, canvas.scale()), trace_, census_, moment);
  paintTable(canvas, area.main, trace_, deck_, moment);
}

} // namespace katascope
