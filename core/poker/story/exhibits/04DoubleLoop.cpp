// An exhibit of the poker story. It knows only what its
// tests have asked.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v04 {

// listing: begin
Category categoryOf(const Hand& hand) {
  for (int i = 0; i < hand.size(); ++i) {
    for (int j = i + 1; j < hand.size(); ++j) {
      if (hand[i].value == hand[j].value) {
        return Pair;
      }
    }
  }
  return HighCard;
}
// listing: end

} // namespace v04

Exhibit doubleLoop() {
  return {__FILE_NAME__, v04::categoryOf};
}

} // namespace katascope::poker::exhibit
