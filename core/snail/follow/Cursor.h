#pragma once

#include "core/snail/Cell.h"
#include "core/trace/Following.h"

namespace katascope::snail {

/// Finds the two variables that name each cell as it is taken, if two do, and the place off the
/// grid that a line asks for as it raises. The trace has its pieces.
void addCursor(trace::Trace& trace, const trace::Log& log, Size size);

} // namespace katascope::snail
