#pragma once

#include "core/kata/check/Checker.h"
#include "core/kata/check/Finding.h"

namespace katascope::check {

/// What the counterexample and all the answers say about its cause. Empty if they say nothing sure.
std::string hintFor(const Checker& checker, const Finding& counterexample,
                    std::span<const Comparison> answers);

} // namespace katascope::check
