// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v07 {

// listing: begin
Row spaces(int count) {
  return Row(count, ' ');
}

Row tip(int size) {
  return spaces(size - 1) + "A" + spaces(size - 1);
}

Rows diamond(char letter) {
  int size = letter - 'A' + 1;
  if (letter == 'B') {
    return {
      tip(size),
      spaces(0) + "B" + spaces(1) + "B" + spaces(0),
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      spaces(0) + "C" + spaces(3) + "C" + spaces(0),
      spaces(1) + "B" + spaces(1) + "B" + spaces(1),
      tip(size),
    };
  }
  return {"A"};
}
// listing: end

} // namespace v07

Exhibit spacedRows() {
  return {__FILE_NAME__, v07::diamond};
}

} // namespace katascope::diamond::exhibit
