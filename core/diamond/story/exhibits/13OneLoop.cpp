// An exhibit of the diamond story. The program's own
// solver does not use it.
#include "core/diamond/story/Exhibit.h"

#include <cstdlib>

namespace katascope::diamond::exhibit {
namespace v13 {

using std::abs;

// listing: begin
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int size, int floor) {
  int width = 2 * size - 1;
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  auto letter = char('A' + size - 1 - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'A') {
    return {"A"};
  }
  Rows rows{tip(size)};
  for (int floor = size - 2; floor >= -(size - 2);
       --floor) {
    rows.push_back(wall(size, floor));
  }
  rows.push_back(tip(size));
  return rows;
}
// listing: end

} // namespace v13

Exhibit oneLoop() {
  return {__FILE_NAME__, v13::diamond};
}

} // namespace katascope::diamond::exhibit
