#include "core/poker/Shortfall.h"

#include <algorithm>

namespace katascope::poker {
namespace {

Shortfall shortOfGroups(const RankedHand& hand, const std::vector<int>& sizes) {
  Shortfall shortfall;
  int first = 0;
  for (const int size : sizes) {
    const auto rank =
        first < hand.grouped.size() ? std::optional(hand.grouped[first].rank) : std::nullopt;
    const int held = rank ? hand.facts.ofValue[valueOf(*rank)] : 0;
    for (int i = 0; i < size; ++i) {
      i < held ? shortfall.nearest.add(hand.grouped[first + i])
               : shortfall.lacking.push_back({rank});
    }
    first += held;
  }
  return shortfall;
}

Shortfall shortOfRow(const Cards& cards, int top, std::optional<Suit> suit) {
  Shortfall shortfall;
  for (int value = top; value > top - Strength::places; --value) {
    const Rank rank = value == 1 ? Rank::Ace : static_cast<Rank>(value);
    const auto* held = std::ranges::find_if(cards, [&](Card card) {
      return card.rank == rank && card.suit == suit.value_or(card.suit);
    });
    held == cards.end() ? shortfall.lacking.push_back({rank, suit}) : shortfall.nearest.add(*held);
  }
  return shortfall;
}

Shortfall shortOfAnyRow(const Cards& cards, bool suited, AceLow aceLow) {
  std::vector<Shortfall> rows;
  for (int top = valueOf(Rank::Ace); top >= (aceLow == AceLow::Yes ? 5 : 6); --top) {
    for (const Card card : cards) {
      rows.push_back(shortOfRow(cards, top, suited ? std::optional(card.suit) : std::nullopt));
    }
  }
  return std::ranges::min(rows, {}, [](const Shortfall& row) { return row.lacking.size(); });
}

} // namespace

Shortfall shortfallOf(const RankedHand& hand, Category category, AceLow aceLow) {
  switch (category) {
  case Category::StraightFlush:
  case Category::Straight:
    return shortOfAnyRow(hand.cards, category == Category::StraightFlush, aceLow);
  case Category::Flush:
    return {hand.suited, std::vector(std::max(0, Strength::places - hand.suited.size()),
                                     Shortfall::Wanted{.suit = hand.suited[0].suit})};
  case Category::FullHouse:
    return shortOfGroups(hand, {3, 2});
  case Category::TwoPair:
    return shortOfGroups(hand, {2, 2});
  default:
    return shortOfGroups(hand, {cardsThatCount(category)});
  }
}

} // namespace katascope::poker
