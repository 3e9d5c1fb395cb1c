// An exhibit of the snail story. The program's own
// solver does not use it.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v08 {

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

bool isNew(const Seen& seen, Cell cell) {
  return !seen.contains(cell);
}
// listing: end

} // namespace v08

Exhibit firstVisitDone() {
  return {__FILE_NAME__,
          {.ahead = v08::ahead,
           .isInside = v08::isInside,
           .clockwise = v08::clockwise,
           .isNew = v08::isNew}};
}

} // namespace katascope::snail::exhibit
