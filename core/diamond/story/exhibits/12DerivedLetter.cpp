// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

#include <cstdlib>

namespace katascope::diamond::exhibit {
namespace v12 {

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
  if (letter == 'B') {
    return {
      tip(size),
      wall(size, 0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      wall(size, 1),
      wall(size, 0),
      wall(size, -1),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      wall(size, 2),
      wall(size, 1),
      wall(size, 0),
      wall(size, -1),
      wall(size, -2),
      tip(size),
    };
  }
  return {"A"};
}
// listing: end

} // namespace v12

Exhibit derivedLetter() {
  return {__FILE_NAME__, v12::diamond};
}

} // namespace katascope::diamond::exhibit
