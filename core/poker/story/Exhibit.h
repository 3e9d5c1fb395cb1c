#pragma once

#include "core/poker/story/Few.h"
#include "core/story/Exhibit.h"

/// The poker story's versions. All but the last are wrong, and the program's ranker uses none.
namespace katascope::poker::exhibit {

/// Plain numbers: values run from 2 to the ace's 14, and suits from 0 to 3.
struct Card {
  int value = 0;
  int suit = 0;
};

using Hand = Few<Card>;

/// Unscoped, so that the listings stay narrow.
enum Category {
  HighCard,
  Pair,
  TwoPair,
  ThreeOfAKind,
  Straight,
  Flush,
  FullHouse,
  FourOfAKind,
  StraightFlush,
  NoAnswer,
};

using Code = Category (*)(const Hand& hand);

} // namespace katascope::poker::exhibit
