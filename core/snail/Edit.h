#pragma once

#include "core/snail/Grid.h"

namespace katascope::snail {

/// A grid with more cells than this is not written out as text.
constexpr int maxEditableCells = 1'000'000;

/// The text of the grid with one cell changed, given the text that the grid was read from.
/// It keeps that text's layout where it can. Otherwise it gives aligned columns, or JSON.
Result<std::string> withCell(std::string_view text, const Grid& grid, Cell cell,
                             std::string_view value);

} // namespace katascope::snail
