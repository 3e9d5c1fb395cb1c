#pragma once

#include "core/story/Aside.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// The share of its cases that each story gets right, chapter by chapter, as lines in one chart.
void paintRoads(Canvas& canvas, const QRectF& area, const Aside::Roads& roads);

} // namespace katascope::story
