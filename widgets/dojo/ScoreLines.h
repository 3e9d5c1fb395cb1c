#pragma once

#include "widgets/dojo/BoardRows.h"

namespace katascope::story {

/// The share of its cases that each story in view gets right, as lines on the board's clock.
void paintScoreLines(Canvas& canvas, QRectF area, const Dojo& dojo, const BoardView& view);

/// When the story first had every case right, or else its last score.
QString progressOf(const Dojo& dojo, int row);

} // namespace katascope::story
