// An exhibit of the diamond story. It is empty, so that
// the first test compiles and fails.
#include "core/diamond/story/Exhibit.h"

namespace katascope::diamond::exhibit {
namespace v01 {

// listing: begin
Rows diamond(char /*letter*/) {
  return {};
}
// listing: end

} // namespace v01

Exhibit stub() {
  return {__FILE_NAME__, v01::diamond};
}

} // namespace katascope::diamond::exhibit
