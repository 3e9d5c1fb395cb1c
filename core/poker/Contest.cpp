#include "core/poker/Contest.h"

namespace katascope::poker {

void Contest::enter(int seat, Strength strength) {
  strengths_.at(seat) = strength;
  left_.add(seat);
}

void Contest::keepBestCategory() {
  keepBest(std::nullopt);
}

void Contest::keepHighestAt(int place) {
  keepBest(place);
}

void Contest::keepBest(std::optional<int> place) {
  int best = 0;
  Seats leaders;
  for (const int seat : left_) {
    const Strength strength = strengthAt(seat);
    const int score = place ? strength.valueAt(*place) : indexOf(strength.category());
    if (score > best) {
      best = score;
      leaders = {};
    }
    if (score == best) {
      leaders.add(seat);
    }
  }
  if (!place || best > 0) {
    rounds_.at(roundCount_++) = {place, left_, leaders};
    left_ = leaders;
  }
}

} // namespace katascope::poker
