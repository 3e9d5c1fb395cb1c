#pragma once

#include "widgets/stage/Canvas.h"

namespace katascope {

/// A tick or a cross on a disc.
void paintJudgement(Canvas& canvas, const QRectF& disc, bool isRight);
/// A ring round the thing, with that on its corner.
void paintJudged(Canvas& canvas, const QRectF& thing, bool isRight);

} // namespace katascope
