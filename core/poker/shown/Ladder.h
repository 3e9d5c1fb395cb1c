#pragma once

#include "core/poker/shown/Examine.h"

namespace katascope::poker {

/// The highest category that the facts fit.
Category categoryOf(const Facts& hand);

} // namespace katascope::poker
