// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v07 {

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

bool isNew(const Seen& /*seen*/, Cell /*cell*/) {
  return {};
}
// listing: end

} // namespace v07

Exhibit firstVisitStub() {
  return {__FILE_NAME__,
          {.ahead = v07::ahead,
           .isInside = v07::isInside,
           .clockwise = v07::clockwise,
           .isNew = v07::isNew}};
}

} // namespace katascope::snail::exhibit
