#pragma once

#include "core/trace/Following.h"

namespace katascope::poker {

/// Finds the variables that hold cards, or count them by rank.
trace::Follower pokerFollower();

} // namespace katascope::poker
