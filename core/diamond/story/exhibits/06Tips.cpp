// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v06 {

using namespace std::string_literals;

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
      "B"s + " " + "B",
      tip(size),
    };
  }
  if (letter == 'C') {
    return {
      tip(size),
      " "s + "B" + " " + "B" + " ",
      "C"s + "   " + "C",
      " "s + "B" + " " + "B" + " ",
      tip(size),
    };
  }
  return {"A"};
}
// listing: end

} // namespace v06

Exhibit tips() {
  return {__FILE_NAME__, v06::diamond};
}

} // namespace katascope::diamond::exhibit
