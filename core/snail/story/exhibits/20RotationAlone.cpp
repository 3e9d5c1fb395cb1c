// An exhibit of the snail story. It is short, and slow
// on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v20 {

// listing: begin
bool isValid(const List& list) {
  if (list == List{Row{}}) {
    return true;
  }
  for (const Item& item : list) {
    const Row* row = get_if<Row>(&item);
    if (!row || row->size() != list.size()) {
      return false;
    }
  }
  return !list.empty();
}

Grid turned(const Grid& grid) {
  Grid result(grid.empty() ? 0 : grid[0].size());
  for (const Row& row : grid) {
    auto to = result.rbegin();
    for (const Value& value : row) {
      (to++)->push_back(value);
    }
  }
  return result;
}

optional<Row> snail(const List& list) {
  if (!isValid(list)) {
    return nullopt;
  }
  Grid grid = asGrid(list);
  Row result;
  while (!grid.empty()) {
    for (const Value& value : grid.front()) {
      result.push_back(value);
    }
    grid.erase(grid.begin());
    grid = turned(grid);
  }
  return result;
}
// listing: end

} // namespace v20

Exhibit rotationAlone() {
  return {__FILE_NAME__,
          {.isValid = v20::isValid,
           .snail = v20::snail,
           .turned = v20::turned}};
}

} // namespace katascope::snail::exhibit
