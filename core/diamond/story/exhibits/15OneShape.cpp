// An exhibit of the diamond story. The program's own
// solver does not use it.
#include "core/diamond/story/Exhibit.h"

#include <cstdlib>

namespace katascope::diamond::exhibit {
namespace v15 {

using std::abs;

// listing: begin
struct Shape {
  char letter;
  int height = letter - 'A' + 1;
  int width = 2 * height - 1;
};

Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(Shape shape) {
  int outer = shape.height - 1;
  return spaces(outer) + "A" + spaces(outer);
}

Row wall(Shape shape, int floor) {
  int outer = abs(floor);
  int inner = shape.width - 2 * (abs(floor) + 1);
  auto letter = char(shape.letter - abs(floor));
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  Shape shape{letter};
  if (letter == 'A') {
    return {"A"};
  }
  Rows rows{tip(shape)};
  int attic = shape.height - 2;
  int cellar = -attic;
  for (int floor = attic; floor >= cellar; --floor) {
    rows.push_back(wall(shape, floor));
  }
  rows.push_back(tip(shape));
  return rows;
}
// listing: end

} // namespace v15

Exhibit oneShape() {
  return {__FILE_NAME__, v15::diamond};
}

} // namespace katascope::diamond::exhibit
