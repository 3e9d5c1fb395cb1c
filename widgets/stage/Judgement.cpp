#include "widgets/stage/Judgement.h"

#include "widgets/stage/Rects.h"

namespace katascope {

void paintJudgement(Canvas& canvas, const QRectF& disc, bool isRight) {
  const Theme& theme = canvas.theme();
  canvas.box(disc, isRight ? theme.good : theme.bad, disc.height() / 2);
  if (isRight) {
    canvas.tick(inset(disc, disc.height() * 0.2), theme.stage);
  } else {
    canvas.cross(inset(disc, disc.height() * 0.15), theme.stage);
  }
}

void paintJudged(Canvas& canvas, const QRectF& thing, bool isRight) {
  const double side = std::clamp(thing.height() * 0.6, canvas.px(22), canvas.px(44));
  canvas.outline(thing, isRight ? canvas.theme().good : canvas.theme().bad,
                 std::min(canvas.px(14), thing.height() / 4), canvas.px(6));
  paintJudgement(canvas, centredAt(thing.topRight(), {side, side}), isRight);
}

} // namespace katascope
