#pragma once

#include "core/diamond/Diamond.h"

namespace katascope::diamond {

/// The diamond of a size from 1 to 26,
/// padded to its full width.
Rows build(int size);

} // namespace katascope::diamond
