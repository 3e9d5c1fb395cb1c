// An exhibit of the snail story. The program's own
// solver does not use it.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v06 {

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

Heading clockwise(Heading heading) {
  switch (heading) {
  case Right: return Down;
  case Down: return Left;
  case Left: return Up;
  default: return Right;
  }
}
// listing: end

} // namespace v06

Exhibit clockwiseDone() {
  return {__FILE_NAME__,
          {.ahead = v06::ahead,
           .isInside = v06::isInside,
           .clockwise = v06::clockwise}};
}

} // namespace katascope::snail::exhibit
