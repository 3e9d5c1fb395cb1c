#pragma once

#include "app/running/runners/Places.h"
#include "app/running/runners/Readers.h"
#include "core/check/Run.h"
#include "core/story/review/Recording.h"

namespace katascope::running {

/// All that is known of one run of a build or a test command.
struct CommandRun {
  std::string line;
  /// Its texts are as Shell::readable() gives them.
  check::Run run;
  /// Both streams, in the order in which they came.
  std::string transcript{};
  double limit = 0;
};

/// Nothing if the build passed.
std::optional<story::Results> verdictOnBuild(const CommandRun& build);

/// `report` is what the reports that were asked for hold, or why they could not be read.
story::Results verdictOnTests(const CommandRun& tests,
                              const std::optional<Result<Findings>>& report, const Places& places);

} // namespace katascope::running
