#pragma once

#include "widgets/kata/KataSlideLayout.h"

namespace katascope {

/// Paints the running code and the variables, on their way from those of the step before.
void paintReason(Canvas& canvas, const KataSlideLayout& layout, const ReasonExtent& extent,
                 const Explanation& before, const Explanation& now, double fraction);

} // namespace katascope
