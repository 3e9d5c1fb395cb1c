#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// Paints both at one scale, each in the middle of its area. A mark just off a grid is drawn as a
/// dashed cell; one that is further off is left out.
void paintBoards(Canvas& canvas, const QRectF& left, const QRectF& right, const GridPair& boards);

} // namespace katascope::story
