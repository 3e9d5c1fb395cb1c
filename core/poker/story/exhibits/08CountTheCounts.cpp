// An exhibit of the poker story. It knows only what its
// tests have asked.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v08 {

// listing: begin
Category categoryOf(const Hand& hand) {
  CountMap counts;
  for (Card card : hand) {
    ++counts[card.value];
  }
  CountMap groups;
  for (int count : counts.values()) {
    ++groups[count];
  }
  if (groups[4] == 1) {
    return FourOfAKind;
  }
  if (groups[3] == 1 && groups[2] == 1) {
    return FullHouse;
  }
  if (groups[3] == 1) {
    return ThreeOfAKind;
  }
  if (groups[2] == 2) {
    return TwoPair;
  }
  if (groups[2] == 1) {
    return Pair;
  }
  return HighCard;
}
// listing: end

} // namespace v08

Exhibit countTheCounts() {
  return {__FILE_NAME__, v08::categoryOf};
}

} // namespace katascope::poker::exhibit
