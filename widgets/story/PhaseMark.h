#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

QColor colourOf(Phase phase, const Theme& theme);

/// A square with a cross for red, a disc with a tick for green, a diamond for refactor, a triangle
/// for broken, and a dot where no test was run.
void paintPhaseMark(Canvas& canvas, const QRectF& square, Phase phase, bool filled = true);

/// A tick or a cross.
void paintVerdict(Canvas& canvas, const QRectF& square, bool passed);

} // namespace katascope::story
