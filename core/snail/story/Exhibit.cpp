#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {

Grid asGrid(const List& list) {
  const long copies = Value::copies;
  Grid grid;
  for (const Item& item : list) {
    const Row* row = std::get_if<Row>(&item);
    grid.push_back(row ? *row : Row{std::get<Value>(item)});
  }
  Value::copies = copies;
  return grid;
}

} // namespace katascope::snail::exhibit
