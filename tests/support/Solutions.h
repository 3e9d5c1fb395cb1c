#pragma once

#include "core/kata/check/Check.h"

namespace katascope::test {

/// Someone's solution, as a function from a run's input to its output. Throwing is its crash.
using Solver = std::function<std::string(const std::string& input)>;

/// Starts no process.
check::Runner runnerOf(Solver solver);

/// Answers a line at a time.
Solver lineByLine(Solver solver);

check::Report checkOf(const check::Checker& checker, Solver solver, std::uint64_t seed = 1);

} // namespace katascope::test
