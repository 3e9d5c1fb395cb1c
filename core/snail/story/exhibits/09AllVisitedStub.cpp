// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v09 {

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

bool allSeen(const Grid& /*grid*/,
             const Seen& /*seen*/) {
  return {};
}
// listing: end

} // namespace v09

Exhibit allVisitedStub() {
  return {__FILE_NAME__,
          {.ahead = v09::ahead,
           .isInside = v09::isInside,
           .clockwise = v09::clockwise,
           .isNew = v09::isNew,
           .allSeen = v09::allSeen}};
}

} // namespace katascope::snail::exhibit
