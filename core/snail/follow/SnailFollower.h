#pragma once

#include "core/trace/Following.h"

namespace katascope::snail {

/// Finds the line that took each cell. Where values repeat, a twin with distinct ones tells which
/// cell that was, if it passes through the same lines.
trace::Follower snailFollower();

} // namespace katascope::snail
