#pragma once

#include "core/snail/Grid.h"
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {

/// The rotation takes time by the cube of the side, so the story's code gets no larger grid.
constexpr int maxTriedCells = 1'000'000;

/// An input for a version's code.
struct TriedInput {
  List list;
  /// Absent if the list is no rectangle. Otherwise the list's numbers are places in this grid, row
  /// by row, since a cell can be any text.
  std::optional<snail::Grid> grid{};
  /// Where the snail stands.
  Move at{};
  Warnings warnings{};

  std::string labelOf(const Value& value) const;
};

TriedInput triedInputOf(const snail::Grid& grid);

/// Whatever the kata's reader takes, square or not, up to maxTriedCells.
Result<TriedInput> readRectangle(std::string_view text);

/// Any grid, or a list of whole numbers and rows of them that is no grid, such as [1 2 3].
Result<TriedInput> readList(std::string_view text);

/// "GRID at ROW COLUMN HEADING". The grid defaults to the story's G, and the heading to right.
Result<TriedInput> readPlacedGrid(std::string_view text);

/// "right".
std::string wordOf(Heading heading);

} // namespace katascope::snail::exhibit
