#include "core/snail/shown/Methods.h"

namespace katascope::snail {

Traversal rotate(const Grid& grid) {
  Traversal result;
  // The last column becomes the top row.
  const auto turnedLeft = [&](Rows& rows) {
    Rows turned(rows.empty() ? 0
                             : rows[0].size());
    for (Values& row : rows) {
      auto target = turned.rbegin();
      for (std::string& value : row) {
        (target++)->push_back(std::move(value));
        ++result.touched;
      }
    }
    return turned;
  };
  // listing: begin
  // @start
  Rows rows = grid.rows();
  while (!rows.empty()) {
    for (const auto& value : rows.front()) {
      // @take
      result.add(value);
    }
    rows.erase(rows.begin());
    // @turn
    rows = turnedLeft(rows);
  }
  // listing: end
  return result;
}

} // namespace katascope::snail
