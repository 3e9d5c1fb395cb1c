#pragma once

#include "app/running/CommandRunner.h"
#include "app/running/Shell.h"
#include "core/trace/Following.h"

namespace katascope::running {

/// Someone's solution, built and ready to start.
struct Program {
  Launcher launch;
  /// Only its folder, its cancellation and its way to make text readable are used.
  Shell shell;
  /// The files in that folder that are not the user's own.
  std::vector<std::string> hidden{};
  /// Runs a whole check on it.
  std::function<Result<check::Report>()> check{};
};

/// What a kata brings to a trace.
struct TracedCase {
  std::string input;
  const check::Checker& checker;
  trace::Follower follower;
  /// For the run that has no tracer.
  double seconds = 0;
};

/// Runs it plainly, for the verdict, and then under a tracer. The trace lacks its kata's name.
Result<trace::Trace> traceProgram(const Program& program, const TracedCase& traced);

} // namespace katascope::running
