// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v05 {

using namespace std::string_literals;

// listing: begin
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " "s + "A" + " ",
      "B"s + " " + "B",
      " "s + "A" + " ",
    };
  }
  if (letter == 'C') {
    return {
      "  "s + "A" + "  ",
      " "s + "B" + " " + "B" + " ",
      "C"s + "   " + "C",
      " "s + "B" + " " + "B" + " ",
      "  "s + "A" + "  ",
    };
  }
  return {"A"};
}
// listing: end

} // namespace v05

Exhibit pulledApart() {
  return {__FILE_NAME__, v05::diamond};
}

} // namespace katascope::diamond::exhibit
