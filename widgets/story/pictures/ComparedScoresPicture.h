#pragma once

#include "core/story/ChapterView.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// The share of its cases that each story gets right, chapter by chapter, as lines in one chart.
void paintComparedScores(Canvas& canvas, const QRectF& area,
                         const ChapterView::ComparedScores& roads);

} // namespace katascope::story
