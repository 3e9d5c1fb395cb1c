// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v01 {

// listing: begin
Cell ahead(Cell /*cell*/, Heading /*heading*/) {
  return {};
}
// listing: end

} // namespace v01

Exhibit aheadStub() {
  return {__FILE_NAME__, {.ahead = v01::ahead}};
}

} // namespace katascope::snail::exhibit
