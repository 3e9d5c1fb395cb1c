#pragma once

#include "core/trace/Following.h"

namespace katascope::diamond {

/// Finds the lines that made each row: in a list, a text, a table of letters or the output.
trace::Follower diamondFollower();

} // namespace katascope::diamond
