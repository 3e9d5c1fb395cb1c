#pragma once

#include "core/poker/Trace.h"

namespace katascope::poker {

/// The table after this step, in words. A hand is named only once the ladder has named it.
std::string pictureAt(const Trace& trace, Step step);

} // namespace katascope::poker
