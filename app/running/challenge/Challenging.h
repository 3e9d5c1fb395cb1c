#pragma once

#include "app/running/challenge/Workbench.h"
#include "core/kata/json/Json.h"

namespace katascope::running {

/// Gets the challenge as far as it has come, and the share that is done. One call at a time.
using ChallengeProgress = std::function<void(const challenge::Challenge&, double share)>;

/// Tries the tests against the right solution and the known mistakes, if there is a stand-in, and
/// then against small changes to the user's own code.
Result<challenge::Challenge> runChallenge(const ChallengedProject& project, const Json& standIn,
                                          const IsCancelled& isCancelled,
                                          const ChallengeProgress& progress);

} // namespace katascope::running
