#include "core/poker/shown/Showdown.h"

namespace katascope::poker {

// listing: begin
Seats showdown(Contest& hands) {
  // @category
  hands.keepBestCategory();
  Category best = hands.category();
  for (int place : tieBreaks(best)) {
    if (hands.left().size() == 1) {
      break;
    }
    // @card
    hands.keepHighestAt(place);
  }
  // @winners
  return hands.left();
}
// listing: end

} // namespace katascope::poker
