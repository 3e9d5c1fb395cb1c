#pragma once

#include "core/poker/Contest.h"

namespace katascope::poker {

/// Narrows two or more hands down to the
/// winners. Several winners split the pot.
Seats showdown(Contest& hands);

} // namespace katascope::poker
