#include "core/poker/shown/Ladder.h"

namespace katascope::poker {

using enum Category;

// With braces the ladder would not fit a slide.
// NOLINTBEGIN(*-braces-around-statements)
// listing: begin
Category categoryOf(const Facts& f) {
  int pairs = f.groups[2];
  int threes = f.groups[3];
  // @straight-flush
  if (f.straightFlush) return StraightFlush;
  // @four-of-a-kind
  if (f.groups[4] > 0) return FourOfAKind;
  // @full-house
  if (threes > 0 && threes + pairs > 1)
    return FullHouse;
  // @flush
  if (f.flush) return Flush;
  // @straight
  if (f.straight) return Straight;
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
