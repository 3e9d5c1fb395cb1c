// An exhibit of the snail story. The program's own
// solver does not use it.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v04 {

// listing: begin
Cell ahead(Cell cell, Heading heading) {
  auto [row, column] = cell;
  switch (heading) {
  case Right: return {row, column + 1};
  case Down: return {row + 1, column};
  case Left: return {row, column - 1};
  default: return {row - 1, column};
  }
}

bool isInside(const Grid& grid, Cell cell) {
  auto [row, column] = cell;
  return row >= 0 && row < ssize(grid) && column >= 0 &&
         column < ssize(grid[row]);
}
// listing: end

} // namespace v04

Exhibit insideDone() {
  return {
      __FILE_NAME__,
      {.ahead = v04::ahead, .isInside = v04::isInside}};
}

} // namespace katascope::snail::exhibit
