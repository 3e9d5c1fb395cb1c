#include "widgets/poker/PokerScene.h"

#include "widgets/poker/Guesses.h"
#include "widgets/poker/Ladder.h"
#include "widgets/poker/table/Table.h"

namespace katascope {

KataScene::Needs PokerScene::needs(const Scale& scale, QSizeF body) const {
  return {.footHeight = LadderLayout::heightFor(scale, body)};
}

void PokerScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  paintLadder(canvas, LadderLayout(area.foot, canvas.scale()), trace_, census_, moment);
  paintTable(canvas, area.main, trace_, deck_, moment);
}

void PokerScene::paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const {
  paintPokerAsking(canvas, area, trace_, asking);
}

std::optional<Guess> PokerScene::guessAt(QPointF point, const PictureArea& area, const Scale& scale,
                                         const Question& question) const {
  std::optional<Guess> topmost;
  for (const auto& [guess, rect] : guessPlacesOf(trace_, question, area, scale)) {
    topmost = rect.contains(point) ? Guess{guess} : topmost;
  }
  return topmost;
}

} // namespace katascope
