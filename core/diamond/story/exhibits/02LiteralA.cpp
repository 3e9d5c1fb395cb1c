// An exhibit of the diamond story. It fakes its answers
// on purpose.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v02 {

// listing: begin
Rows diamond(char /*letter*/) {
  return {"A"};
}
// listing: end

} // namespace v02

Exhibit literalA() {
  return {__FILE_NAME__, v02::diamond};
}

} // namespace katascope::diamond::exhibit
