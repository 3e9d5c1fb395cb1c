#pragma once

#include "app/running/challenge/Workbench.h"

namespace katascope::running {

/// Gets the share that is done, each time that the challenge has grown. One call at a time.
using ChallengeGrew = std::function<void(double share)>;

/// Makes small changes to the user's code, a few at a time, and adds those that no test notices.
Result<void> addSurvivors(challenge::Challenge& challenge, const ChallengedProject& project,
                          const IsCancelled& isCancelled, const ChallengeGrew& grew);

} // namespace katascope::running
