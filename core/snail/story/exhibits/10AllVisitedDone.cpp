// An exhibit of the snail story. The program's own
// solver does not use it.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v10 {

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

bool allSeen(const Grid& grid, const Seen& seen) {
  auto columns = grid.empty() ? 0 : grid[0].size();
  return seen.size() == grid.size() * columns;
}
// listing: end

} // namespace v10

Exhibit allVisitedDone() {
  return {__FILE_NAME__,
          {.ahead = v10::ahead,
           .isInside = v10::isInside,
           .clockwise = v10::clockwise,
           .isNew = v10::isNew,
           .allSeen = v10::allSeen}};
}

} // namespace katascope::snail::exhibit
