#pragma once

#include "widgets/stage/Canvas.h"

namespace katascope {

/// The largest size, up to `wanted`, at which lines of so many characters fit the width.
double codeSizeFor(Canvas& canvas, double width, int columns, double wanted);

/// Paints one line of C++, highlighted, from the left of the row.
void paintCodeLine(Canvas& canvas, const QRectF& row, const QString& line, double size,
                   double opacity = 1);

} // namespace katascope
