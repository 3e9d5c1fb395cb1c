#pragma once

#include "core/check/Checker.h"

namespace katascope::check {

/// What the findings prove about the cause of the failure, which is one of them.
Hint hintFor(const Checker& checker, const Finding& failure, std::span<const Finding> findings);

} // namespace katascope::check
