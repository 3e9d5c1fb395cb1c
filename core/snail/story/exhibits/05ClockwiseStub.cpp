// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v05 {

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

Heading clockwise(Heading /*heading*/) {
  return {};
}
// listing: end

} // namespace v05

Exhibit clockwiseStub() {
  return {__FILE_NAME__,
          {.ahead = v05::ahead,
           .isInside = v05::isInside,
           .clockwise = v05::clockwise}};
}

} // namespace katascope::snail::exhibit
