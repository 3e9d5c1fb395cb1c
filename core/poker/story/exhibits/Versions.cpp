// The exhibits of the poker story, oldest first. All
// but the last are wrong on purpose, and the program's
// own ranker uses none of them.
#include "core/poker/story/Judge.h"

namespace katascope::poker::exhibit {

using std::identity;
using std::invoke;
using std::ranges::adjacent_find;
using std::ranges::count;

// listing: begin
namespace stub {
Category categoryOf(const Hand& /*hand*/) {
  return NoAnswer;
}
} // namespace stub

namespace alwaysHighCard {
Category categoryOf(const Hand& /*hand*/) {
  return HighCard;
}
} // namespace alwaysHighCard

namespace threeCardsArePair {
Category categoryOf(const Hand& hand) {
  if (hand.size() == 3) {
    return Pair;
  }
  return HighCard;
}
} // namespace threeCardsArePair

namespace doubleLoop {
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
} // namespace doubleLoop

namespace countMatches {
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
} // namespace countMatches

namespace oneMoreBranch {
Category categoryOf(const Hand& hand) {
  for (int i = 0; i < hand.size(); ++i) {
    int matches = 0;
    for (int j = i + 1; j < hand.size(); ++j) {
      if (hand[i].value == hand[j].value) {
        ++matches;
      }
    }
    if (matches == 3) {
      return FourOfAKind;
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
} // namespace oneMoreBranch

namespace countByValue {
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
} // namespace countByValue

namespace countTheCounts {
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
} // namespace countTheCounts

namespace countByKey {
CountMap countBy(const auto& items, auto key) {
  CountMap counts;
  for (auto item : items) {
    ++counts[invoke(key, item)];
  }
  return counts;
}

Category categoryOf(const Hand& hand) {
  auto counts = countBy(hand, &Card::value);
  auto groups = countBy(counts.values(), identity());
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
} // namespace countByKey

namespace groupsByKey {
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
} // namespace groupsByKey

namespace flushBySuit {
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

Category categoryOf(const Hand& hand) {
  auto groups = groupsBy(hand, &Card::value);
  if (groups[4] == 1) {
    return FourOfAKind;
  }
  if (groups[3] == 1 && groups[2] == 1) {
    return FullHouse;
  }
  if (isFlush(hand)) {
    return Flush;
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
} // namespace flushBySuit

namespace straightWithFlag {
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

bool isStraight(const Hand& hand) {
  auto values = sortedValues(hand);
  bool straight = true;
  for (int i = 1; i < values.size(); ++i) {
    if (values[i] != values[i - 1] + 1) {
      straight = false;
    }
  }
  return straight;
}

Category categoryOf(const Hand& hand) {
  auto groups = groupsBy(hand, &Card::value);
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
} // namespace straightWithFlag

namespace adjacentPairs {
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
  return adjacent_find(values, isGap) == values.end();
}

Category categoryOf(const Hand& hand) {
  auto groups = groupsBy(hand, &Card::value);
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
} // namespace adjacentPairs

namespace bothAtOnce {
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
} // namespace bothAtOnce

namespace aceLowAndFiveCards {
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
} // namespace aceLowAndFiveCards
// listing: end

story::Versions<Code> Judge::versions() {
  return {
      {"stub", stub::categoryOf},
      {"alwaysHighCard", alwaysHighCard::categoryOf},
      {"threeCardsArePair",
       threeCardsArePair::categoryOf},
      {"doubleLoop", doubleLoop::categoryOf},
      {"countMatches", countMatches::categoryOf},
      {"oneMoreBranch", oneMoreBranch::categoryOf},
      {"countByValue", countByValue::categoryOf},
      {"countTheCounts", countTheCounts::categoryOf},
      {"countByKey", countByKey::categoryOf},
      {"groupsByKey", groupsByKey::categoryOf},
      {"flushBySuit", flushBySuit::categoryOf},
      {"straightWithFlag",
       straightWithFlag::categoryOf},
      {"adjacentPairs", adjacentPairs::categoryOf},
      {"bothAtOnce", bothAtOnce::categoryOf},
      {"aceLowAndFiveCards",
       aceLowAndFiveCards::categoryOf}};
}

} // namespace katascope::poker::exhibit
