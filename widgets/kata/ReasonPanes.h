#pragma once

#include "core/kata/Narrator.h"
#include "core/kata/Panes.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// How wide the column of code and variables is in a body of this width; 0 if both are hidden.
double reasonWidth(double bodyWidth, const Scale& scale, Panes panes);

/// Paints the running code above the variables, marking what differs from the step before.
void paintReason(Canvas& canvas, const QRectF& column, Panes panes, const Explanation& before,
                 const Explanation& now, double fraction);

} // namespace katascope
