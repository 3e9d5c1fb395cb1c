#pragma once

#include "core/snail/Trace.h"

namespace katascope::snail {

/// Its size and its rows, in words. Of a large one, only its top left corner.
std::string wordsOf(const Grid& grid);

/// "row 1, column 3". As in the code, both count from 0.
std::string wordsOf(Cell cell);

/// The grid, the head and the cells taken after this step. It tells nothing of the next.
std::string pictureAt(const Trace& trace, Step step);

} // namespace katascope::snail
