// An exhibit of the poker story. It is right for up to
// five cards. The program's own ranker does not use it.
#include "core/poker/story/Exhibit.h"

namespace katascope::poker::exhibit {
namespace v15 {

using std::identity;
using std::invoke;
using std::ranges::adjacent_find;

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

bool isFlush(const Hand& hand) {
  return groupsBy(hand, &Card::suit)[5] == 1;
}

Few<int> sortedValues(const Hand& hand) {
  Few<int> values;
  for (Card card : hand) {
    values.add(card.value);
  }
  values.sort();
  return values;
}

bool isGap(int low, int high) {
  return high != low + 1;
}

bool isStraight(const Hand& hand) {
  auto values = sortedValues(hand);
  if (values.size() < 5) {
    return false;
  }
  if (values == Few{2, 3, 4, 5, 14}) {
    return true;
  }
  return adjacent_find(values, isGap) == values.end();
}

Category categoryOf(const Hand& hand) {
  auto groups = groupsBy(hand, &Card::value);
  if (isStraight(hand) && isFlush(hand)) {
    return StraightFlush;
  }
  if (groups[4] == 1) {
    return FourOfAKind;
  }
  if (groups[3] == 1 && groups[2] == 1) {
    return FullHouse;
  }
  if (isFlush(hand)) {
    return Flush;
  }
  if (isStraight(hand)) {
    return Straight;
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

} // namespace v15

Exhibit aceLowAndFiveCards() {
  return {__FILE_NAME__, v15::categoryOf};
}

} // namespace katascope::poker::exhibit
