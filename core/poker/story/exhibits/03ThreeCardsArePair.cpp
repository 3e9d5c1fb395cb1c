// An exhibit of the poker story. It cheats on purpose.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v03 {

// listing: begin
Category categoryOf(const Hand& hand) {
  if (hand.size() == 3) {
    return Pair;
  }
  return HighCard;
}
// listing: end

} // namespace v03

Exhibit threeCardsArePair() {
  return {__FILE_NAME__, v03::categoryOf};
}

} // namespace katascope::poker::exhibit
