#include "core/poker/shown/Ladder.h"

namespace katascope::poker {

using enum Category;

// With braces the ladder would not fit a slide.
// NOLINTBEGIN(*-braces-around-statements)
// listing: begin
Category categoryOf(const Facts& hand) {
  int pairs = hand.groups[2];
  int threes = hand.groups[3];
  // @straight-flush
  if (hand.straightFlush) return StraightFlush;
  // @four-of-a-kind
  if (hand.groups[4] > 0) return FourOfAKind;
  // @full-house
  if (threes > 0 && threes + pairs > 1)
    return FullHouse;
  // @flush
  if (hand.flush) return Flush;
  // @straight
  if (hand.straight) return Straight;
  // @three-of-a-kind
  if (threes > 0) return ThreeOfAKind;
  // @two-pair
  if (pairs > 1) return TwoPair;
  // @pair
  if (pairs > 0) return Pair;
  // @high-card
  return HighCard;
}
// listing: end
// NOLINTEND(*-braces-around-statements)

} // namespace katascope::poker
