// An exhibit of the snail story. The program's own
// solver does not use it.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v02 {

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
// listing: end

} // namespace v02

Exhibit aheadDone() {
  return {__FILE_NAME__, {.ahead = v02::ahead}};
}

} // namespace katascope::snail::exhibit
