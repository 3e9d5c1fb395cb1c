#pragma once

#include "core/kata/Comparison.h"

#include <span>

namespace katascope::diamond {

/// A sentence that is true of every wrong answer, or nothing.
std::string mistakeBehind(std::span<const Comparison> answers);

} // namespace katascope::diamond
