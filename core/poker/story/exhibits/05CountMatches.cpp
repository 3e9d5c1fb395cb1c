// An exhibit of the poker story. It knows only what its
// tests have asked.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v05 {

// listing: begin
Category categoryOf(const Hand& hand) {
  for (int i = 0; i < hand.size(); ++i) {
    int matches = 0;
    for (int j = i + 1; j < hand.size(); ++j) {
      if (hand[i].value == hand[j].value) {
        ++matches;
      }
    }
    if (matches == 2) {
      return ThreeOfAKind;
    }
    if (matches == 1) {
      return Pair;
    }
  }
  return HighCard;
}
// listing: end

} // namespace v05

Exhibit countMatches() {
  return {__FILE_NAME__, v05::categoryOf};
}

} // namespace katascope::poker::exhibit
