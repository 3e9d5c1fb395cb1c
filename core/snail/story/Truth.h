#pragma once

#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {

/// Each part of the walker as it ought to be, made from the program's own solver.
Code trueParts();

} // namespace katascope::snail::exhibit
