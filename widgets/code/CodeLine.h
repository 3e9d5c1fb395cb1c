#pragma once

#include "core/kata/ColouredLines.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

struct CodeRun {
  QString words;
  QColor colour;
};

/// The line in runs of one colour, with its tabs as spaces.
std::vector<CodeRun> runsOf(ColouredLine line, const Theme& theme);

/// Paints one line from the left of the row. What does not fit is left out, and logged as cut off.
/// Returns where it went.
QRectF paintCodeLine(Canvas& canvas, const QRectF& row, ColouredLine line, double size);

} // namespace katascope
