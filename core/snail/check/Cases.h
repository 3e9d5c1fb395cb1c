#pragma once

#include "core/check/Checker.h"
#include "core/snail/reader/Reader.h"

namespace katascope::snail {

/// Grids of whole numbers that fit 32 bits, as JSON.
std::vector<check::CaseGroup> checkCases(Shape shape, std::uint64_t seed);

/// Fewer cells first, then fewer that differ from counting 1, 2, 3, then smaller ones.
check::Weight weightOf(const Grid& grid);

/// Smaller grids, and grids that are nearer to counting.
std::vector<Grid> neighboursOf(const Grid& grid, Shape shape);

} // namespace katascope::snail
