#include "core/poker/check/Hands.h"

#include "core/kata/Text.h"
#include "core/poker/reader/Reader.h"

#include <algorithm>
#include <bitset>

namespace katascope::poker {

std::string lineOf(const Hands& hands, bool labelled) {
  if (hands.size() == 1) {
    return raised(textOf(hands[0]));
  }
  return (labelled ? "Black: " : "") + raised(textOf(hands[0])) + (labelled ? "  White: " : " ") +
         raised(textOf(hands[1]));
}

Result<Hands> handsIn(std::string_view line) {
  return readDeal(line).and_then([](const Deal& deal) -> Result<Hands> {
    Hands hands;
    for (const Hand& hand : deal.hands) {
      if (hand.cards.size() != handSize || !deal.board.empty() || deal.size() > 2) {
        return refuse("Give one hand of five cards, or two, with no board.");
      }
      std::ranges::copy(hand.cards, hands.emplace_back().begin());
    }
    if (deal.size() == 2 &&
        (lowered(deal.hands[0].name) == "white" || lowered(deal.hands[1].name) == "black")) {
      std::swap(hands[0], hands[1]);
    }
    return hands;
  });
}

bool fitsOneDeck(const Hands& hands) {
  std::bitset<deckSize> dealt;
  for (const FiveCards& hand : hands) {
    for (const Card card : hand) {
      dealt.set(card.index());
    }
  }
  return dealt.count() == hands.size() * handSize;
}

Hands sortedByRank(Hands hands) {
  for (FiveCards& hand : hands) {
    std::ranges::sort(hand, {}, [](Card card) { return card.index(); });
  }
  return hands;
}

std::string winnerFor(std::strong_ordering order) {
  if (std::is_eq(order)) {
    return "Tie";
  }
  return std::is_gt(order) ? "Black" : "White";
}

} // namespace katascope::poker
