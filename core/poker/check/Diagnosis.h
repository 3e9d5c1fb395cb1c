#pragma once

#include "core/check/Checker.h"
#include "core/poker/Strength.h"

namespace katascope::poker {

/// Where several share their words, the first.
std::vector<check::WrongSolution> wrongSolutions(AceLow aceLow);

/// Names the one or two known mistakes that give exactly these answers, right and wrong, if any do.
/// Answers that keep to the other rule for the ace get that rule as a remedy.
check::Hint mistakeBehind(std::span<const Comparison> answers, AceLow aceLow);

} // namespace katascope::poker
