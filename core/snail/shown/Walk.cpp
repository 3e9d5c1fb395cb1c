#include "core/snail/shown/Methods.h"

#include <set>

namespace katascope::snail {

Traversal walk(const Grid& grid) {
  Traversal result;
  std::set<Cell> seen;
  // An open cell is counted when it is taken.
  const auto isOpen = [&](Cell cell) {
    const bool open = grid.contains(cell) &&
                      !seen.contains(cell);
    result.touched += open ? 0 : 1;
    return open;
  };
  // listing: begin
  Cell here{0, -1};
  // @start
  Heading heading = Heading::Right;
  while (result.size() < grid.cellCount()) {
    if (!isOpen(ahead(here, heading))) {
      // @turn
      heading = clockwise(heading);
    }
    here = ahead(here, heading);
    seen.insert(here);
    // @take
    result.add(grid.at(here));
  }
  // listing: end
  return result;
}

} // namespace katascope::snail
