#pragma once

#include "core/check/Finding.h"
#include "core/poker/Strength.h"

namespace katascope::poker {

/// Names the one or two known mistakes that give exactly these answers, right and wrong, if any do.
/// Answers that keep to the other rule for the ace get that rule as a remedy.
check::Hint mistakeBehind(std::span<const Comparison> answers, AceLow aceLow);

} // namespace katascope::poker
