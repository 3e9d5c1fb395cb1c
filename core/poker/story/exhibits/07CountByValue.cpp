// An exhibit of the poker story. It knows only what its
// tests have asked.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v07 {

using std::ranges::count;

// listing: begin
bool holds(const CountMap& counts, int wanted) {
  return count(counts.values(), wanted) > 0;
}

Category categoryOf(const Hand& hand) {
  CountMap counts;
  for (Card card : hand) {
    ++counts[card.value];
  }
  if (holds(counts, 4)) {
    return FourOfAKind;
  }
  if (holds(counts, 3) && holds(counts, 2)) {
    return FullHouse;
  }
  if (holds(counts, 3)) {
    return ThreeOfAKind;
  }
  if (holds(counts, 2)) {
    return Pair;
  }
  return HighCard;
}
// listing: end

} // namespace v07

Exhibit countByValue() {
  return {__FILE_NAME__, v07::categoryOf};
}

} // namespace katascope::poker::exhibit
