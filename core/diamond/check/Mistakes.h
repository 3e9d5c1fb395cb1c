#pragma once

#include "core/check/Checker.h"

#include <span>

namespace katascope::diamond {

/// Their rows have no trailing spaces.
std::vector<check::WrongSolution> wrongSolutions();

/// A sentence that is true of every wrong answer, or nothing.
std::string mistakeBehind(std::span<const Comparison> answers);

} // namespace katascope::diamond
