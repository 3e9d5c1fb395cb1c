#pragma once

#include "core/poker/Seats.h"
#include "core/poker/Strength.h"

namespace katascope::poker {

constexpr int maxHands = 23;

/// One comparison of a showdown.
struct Round {
  /// The place in the best five that is compared. The first round has none: it compares categories.
  std::optional<int> place;
  Seats before;
  Seats after;

  Seats beaten() const { return before.without(after); }
};

/// The hands that can still win, and the rounds that left them.
class Contest {
public:
  void enter(int seat, Strength strength);

  void keepBestCategory();
  /// A place at which no hand has a card makes no round.
  void keepHighestAt(int place);

  Seats left() const { return left_; }
  Strength strengthAt(int seat) const { return strengths_[seat]; }
  /// The category of the first hand that is left.
  Category category() const { return strengthAt(left_.first()).category(); }
  std::span<const Round> rounds() const { return std::span(rounds_).first(roundCount_); }

private:
  void keepBest(std::optional<int> place);

  std::array<Strength, maxHands> strengths_{};
  Seats left_;
  std::array<Round, 1 + Strength::places> rounds_{};
  std::size_t roundCount_ = 0;
};

} // namespace katascope::poker
