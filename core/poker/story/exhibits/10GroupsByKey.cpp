// An exhibit of the poker story. It knows only what its
// tests have asked.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v10 {

using std::identity;
using std::invoke;

// listing: begin
CountMap countBy(const auto& items, auto key) {
  CountMap counts;
  for (auto item : items) {
    ++counts[invoke(key, item)];
  }
  return counts;
}

CountMap groupsBy(const Hand& hand, auto key) {
  auto counts = countBy(hand, key);
  return countBy(counts.values(), identity());
}

Category categoryOf(const Hand& hand) {
  auto groups = groupsBy(hand, &Card::value);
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

} // namespace v10

Exhibit groupsByKey() {
  return {__FILE_NAME__, v10::categoryOf};
}

} // namespace katascope::poker::exhibit
