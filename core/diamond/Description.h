#pragma once

#include "core/diamond/Trace.h"

namespace katascope::diamond {

/// "Row 2: 1 space, B, 1 space, B." for each row. Spaces at a row's end are not told.
std::string wordsOf(const Rows& rows);

/// The rows that stand after this step.
std::string pictureAt(const Trace& trace, Step step);

} // namespace katascope::diamond
