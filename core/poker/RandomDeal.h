#pragma once

#include "core/kata/Random.h"
#include "core/poker/Deal.h"

namespace katascope::poker {

/// What to deal from one shuffled deck.
struct DealRequest {
  int hands = 1;
  /// Each hand's own cards.
  int cards = 5;
  int board = 0;
  /// The category of the first hand, which then needs at least five cards with the board.
  std::optional<Category> category{};
  AceLow aceLow = AceLow::Yes;
};

/// The request must fit a deck, and seven cards a hand.
Deal randomDeal(Random& random, const DealRequest& request);

} // namespace katascope::poker
