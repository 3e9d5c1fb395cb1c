#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// A line for each series, labelled at its end with its name and its last value.
void paintChart(Canvas& canvas, const QRectF& area, const Chart& chart);

} // namespace katascope::story
