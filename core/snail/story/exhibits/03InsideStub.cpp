// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v03 {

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

bool isInside(const Grid& /*grid*/, Cell /*cell*/) {
  return {};
}
// listing: end

} // namespace v03

Exhibit insideStub() {
  return {
      __FILE_NAME__,
      {.ahead = v03::ahead, .isInside = v03::isInside}};
}

} // namespace katascope::snail::exhibit
