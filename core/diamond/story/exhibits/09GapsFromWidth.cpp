// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v09 {

// listing: begin
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  int width = 2 * size - 1;
  if (letter == 'B') {
    return {
      tip(size),
      spaces(0) + "B" + spaces(width - 2) + "B" + spaces(0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      spaces(1) + "B" + spaces(width - 4) + "B" + spaces(1),
      spaces(0) + "C" + spaces(width - 2) + "C" + spaces(0),
      spaces(1) + "B" + spaces(width - 4) + "B" + spaces(1),
      tip(size),
    };
  }
  if (letter == 'D') {
    return {
      tip(size),
      spaces(2) + "B" + spaces(width - 6) + "B" + spaces(2),
      spaces(1) + "C" + spaces(width - 4) + "C" + spaces(1),
      spaces(0) + "D" + spaces(width - 2) + "D" + spaces(0),
      spaces(1) + "C" + spaces(width - 4) + "C" + spaces(1),
      spaces(2) + "B" + spaces(width - 6) + "B" + spaces(2),
      tip(size),
    };
  }
  return {"A"};
}
// listing: end

} // namespace v09

Exhibit gapsFromWidth() {
  return {__FILE_NAME__, v09::diamond};
}

} // namespace katascope::diamond::exhibit
