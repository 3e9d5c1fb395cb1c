#pragma once

#include "core/kata/Comparison.h"
#include "core/poker/Strength.h"

namespace katascope::poker {

/// Names the one or two known slips that give exactly these answers, right and wrong, if any do.
std::string mistakeBehind(std::span<const Comparison> answers, AceLow aceLow);

} // namespace katascope::poker
