#pragma once

#include <vector>

namespace katascope {

struct SortingCard {
  /// A fraction while it moves or makes room.
  double slot = 0;
  /// From 0, in the row, to 1, on its arc past the others.
  double lifted = 0;
};

/// Goes from one order of slots to another as a player would: the fewest cards are taken out, one
/// after another, and the rest only make room. So no two that lie in the row ever cross.
std::vector<SortingCard> sortingAt(const std::vector<int>& from, const std::vector<int>& to,
                                   double fraction);

} // namespace katascope
