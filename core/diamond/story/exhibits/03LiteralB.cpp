// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v03 {

// listing: begin
Rows diamond(char letter) {
  if (letter == 'B') {
    return {
      " A ",
      "B B",
      " A ",
    };
  }
  return {"A"};
}
// listing: end

} // namespace v03

Exhibit literalB() {
  return {__FILE_NAME__, v03::diamond};
}

} // namespace katascope::diamond::exhibit
