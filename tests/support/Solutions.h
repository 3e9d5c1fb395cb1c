#pragma once

#include "core/check/Check.h"

#include <QString>

namespace katascope::test {

/// Someone's solution, as a function from a run's input to its output. Throwing is its crash.
using Solver = std::function<std::string(const std::string& input)>;

/// Starts no process.
check::Runner runnerOf(Solver solver);

/// Answers a line at a time.
Solver lineByLine(Solver solver);

check::Report checkOf(const check::Checker& checker, Solver solver, std::uint64_t seed = 1);

/// Starts the table for reportOnMistake().
void addMistakeColumns();
/// A wrong solution, the words that its hint must have, and its smallest failing input.
void addMistake(const char* hint, const Solver& solver, const char* smallest);
/// Checks the current row's solution. Throws, failing the test, unless its hint has the row's words
/// and no other row's.
check::Report reportOnMistake(const check::Checker& checker);

/// Of the counterexample. Empty if there is none.
QString hintOf(const check::Report& report);

} // namespace katascope::test
