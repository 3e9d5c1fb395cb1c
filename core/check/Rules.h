#pragma once

#include "core/check/Checker.h"
#include "core/check/Report.h"

namespace katascope::check {

/// How far each of the checker's rules is met, from 0 to 100. Only 100 means that no case of it is
/// wrong or left untried.
std::vector<int> percentByRule(const Checker& checker, const Report& report);

} // namespace katascope::check
