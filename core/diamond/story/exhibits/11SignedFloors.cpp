// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

#include <cstdlib>

namespace katascope::diamond::exhibit {
namespace v11 {

using std::abs;

// listing: begin
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Row wall(int width, int floor, char letter) {
  int outer = abs(floor);
  int inner = width - 2 * (abs(floor) + 1);
  return spaces(outer) + letter + spaces(inner) + letter +
         spaces(outer);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  int width = 2 * size - 1;
  if (letter == 'B') {
    return {
      tip(size),
      wall(width, 0, 'B'),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      wall(width, 1, 'B'),
      wall(width, 0, 'C'),
      wall(width, -1, 'B'),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      wall(width, 2, 'B'),
      wall(width, 1, 'C'),
      wall(width, 0, 'D'),
      wall(width, -1, 'C'),
      wall(width, -2, 'B'),
      tip(size),
    };
  }
  return {"A"};
}
// listing: end

} // namespace v11

Exhibit signedFloors() {
  return {__FILE_NAME__, v11::diamond};
}

} // namespace katascope::diamond::exhibit
