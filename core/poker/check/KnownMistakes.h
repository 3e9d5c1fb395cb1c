#pragma once

#include "core/poker/check/Hands.h"

#include <array>
#include <functional>

namespace katascope::poker {

/// How a ranker, right or wrong, sees one hand.
struct Valuation {
  FiveCards cards;
  int seat = 0;
  Category category = Category::HighCard;
  /// Added to the category's place in the order.
  int promotion = 0;
  /// What breaks a tie, in order, then zeros. Its size is fixed, so any mistake can follow any
  /// other.
  using Values = std::array<int, handSize>;
  Values values{};
  /// Decides between hands that are otherwise equal.
  int favour = 0;

  /// The right one.
  static Valuation of(const FiveCards& cards, int seat, AceLow aceLow);
  std::strong_ordering against(const Valuation& other) const;
};

/// A known mistake, as a change to the right valuation.
struct KnownMistake {
  /// Completes "a ranker that …".
  std::string words;
  std::function<void(Valuation&)> apply;
};

/// In the order in which several would be applied.
const std::vector<KnownMistake>& knownMistakes();

} // namespace katascope::poker
