#pragma once

#include "core/diamond/Trace.h"

namespace katascope::diamond {

// The shown code's formulas with their numbers filled in. They hold no words, so the picture and
// the variables share them in any language.

/// "+2", "0" or "−2".
std::string floorName(const Floor& floor);
/// "2 × 4 − 1 = 7"
std::string widthFormula(const Trace& trace);
/// "|−2| = 2"
std::string outerFormula(const Floor& floor);
/// "7 − 2 × (2 + 1) = 1", for a wall.
std::string innerFormula(const Floor& floor, int width);

} // namespace katascope::diamond
