// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v04 {

// listing: begin
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " A ",
      "B B",
      " A ",
    };
  }
  if (letter == 'C') {
    return {
      "  A  ",
      " B B ",
      "C   C",
      " B B ",
      "  A  ",
    };
  }
  return {"A"};
}
// listing: end

} // namespace v04

Exhibit literalC() {
  return {__FILE_NAME__, v04::diamond};
}

} // namespace katascope::diamond::exhibit
