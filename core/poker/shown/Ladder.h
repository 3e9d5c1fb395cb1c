#pragma once

#include "core/poker/shown/Examine.h"

namespace katascope::poker {

/// The highest category that the facts fit.
Category categoryOf(const Facts& f);

} // namespace katascope::poker
