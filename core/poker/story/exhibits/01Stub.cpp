// An exhibit of the poker story. It is empty, so that
// the first test compiles and fails.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v01 {

// listing: begin
Category categoryOf(const Hand& /*hand*/) {
  return NoAnswer;
}
// listing: end

} // namespace v01

Exhibit stub() {
  return {__FILE_NAME__, v01::categoryOf};
}

} // namespace katascope::poker::exhibit
