#pragma once

#include "app/running/Scoring.h"

namespace katascope::running {

/// Commands that are ready to run.
struct Plan {
  story::Commands commands{};
  /// Only with `solve`.
  std::optional<Scoring> scoring{};
};

/// Refuses a plan that could not work on any project.
Result<void> checkPlan(const Plan& plan);

/// With what a debugger needs, where that takes no change to the command. Refuses a build that
/// fails, with what it printed.
Result<void> runBuild(const story::Commands& commands, Shell shell);

/// Gets the tests' results, if a score is still to come. A refusal ends the run.
using Tested = std::function<Result<void>(const story::Results&)>;

/// `ownFiles` are those that a failure's place may be in. A failure here is Katascope's or the
/// machine's: whatever the commands do is a result.
Result<story::Results> runPlan(const Plan& plan, const Shell& shell, const QStringList& ownFiles,
                               const Tested& tested = {});

} // namespace katascope::running
