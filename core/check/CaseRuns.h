#pragma once

#include "core/check/Check.h"
#include "core/check/Examiner.h"

#include <functional>

namespace katascope::check {

/// Puts the report's cases to the command, and fills in their findings and the smallest failures.
/// It goes on past a fault for as long as that costs little. `publish` is called after each change.
void runCases(Examiner& examiner, Report& report, const Settings& settings,
              const std::function<void(Report::Phase)>& publish);

/// Makes the smaller of the report's two failures its counterexample.
void putSmallestFirst(const Checker& checker, Report& report);

} // namespace katascope::check
