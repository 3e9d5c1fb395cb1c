// An exhibit of the poker story. It cheats on purpose.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v02 {

// listing: begin
Category categoryOf(const Hand& /*hand*/) {
  return HighCard;
}
// listing: end

} // namespace v02

Exhibit alwaysHighCard() {
  return {__FILE_NAME__, v02::categoryOf};
}

} // namespace katascope::poker::exhibit
