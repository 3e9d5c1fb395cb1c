#pragma once

#include "app/running/Process.h"

namespace katascope::running {

/// What a tracer wrote, as resources/tracers/README.md has it, and what the program printed.
struct TracedRun {
  std::string events{};
  std::string printed{};
  /// It was ended, and might have gone on.
  bool wasEnded = false;
  /// What to do about it, should there be no events.
  std::string advice{};
};

/// Runs the request under the tracer that fits its command. `hidden` holds whole paths.
Result<TracedRun> runTraced(ProcessRequest request, const QStringList& hidden);

} // namespace katascope::running
