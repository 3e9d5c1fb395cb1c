#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// "4 of 26".
QString textOf(const Score& score);

/// The chapter's score, beside a bar for each chapter so far.
void paintScore(Canvas& canvas, const QRectF& frame, const Story& story, Moment moment);

} // namespace katascope::story
