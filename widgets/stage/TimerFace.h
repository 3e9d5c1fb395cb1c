#pragma once

#include "core/kata/Timer.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// The time that is left, in large figures over its turn. In a flat box they share one line.
void paintTimer(Canvas& canvas, const QRectF& box, const TimerState& state);

/// It changes once a minute and at a swap, so that a screen reader is not kept talking.
QString wordsOf(const TimerState& state);

} // namespace katascope
