#include "core/poker/Picking.h"

#include <algorithm>

namespace katascope::poker {
namespace {

bool takeBack(Cards& cards, Card card) {
  const Cards before = cards;
  cards = {};
  for (const Card held : before) {
    if (held != card) {
      cards.add(held);
    }
  }
  return cards.size() < before.size();
}

Result<void> give(Deal& deal, Card card, Target target) {
  if (target.seat >= deal.size()) {
    if (deal.size() == maxHands) {
      return refuse("The limit is " + std::to_string(maxHands) + " hands a deal.");
    }
    target.seat = deal.size();
    deal.hands.emplace_back();
  }
  int fullest = deal.board.size();
  for (int seat = 0; seat < deal.size(); ++seat) {
    if (target.seat.value_or(seat) == seat) {
      fullest = std::max(fullest, deal.cardsAt(seat).size());
    }
  }
  if (fullest == Cards::capacity) {
    return refuse("A hand has at most 7 cards, board included. Take one back first.");
  }
  (target.seat ? deal.hands[*target.seat].cards : deal.board).add(card);
  return {};
}

} // namespace

Result<Deal> withCardToggled(Deal deal, Card card, Target target, Layout layout) {
  bool taken = takeBack(deal.board, card);
  for (int seat = 0; seat < deal.size(); ++seat) {
    if (layout != Layout::PlayerPerLine || target.seat == seat) {
      taken = takeBack(deal.hands[seat].cards, card) || taken;
    }
  }
  if (const auto given = taken ? Result<void>() : give(deal, card, target); !given) {
    return Failure(given.error());
  }
  std::erase_if(deal.hands, [](const Hand& hand) { return hand.cards.empty(); });
  nameHands(deal);
  return deal;
}

std::string textOf(const Deal& deal, Layout layout) {
  if (layout == Layout::DealPerLine) {
    return textOf(deal);
  }
  std::string text;
  for (int seat = 0; seat < deal.size(); ++seat) {
    text += seat > 0 ? "\n" : "";
    text += deal.hands[seat].labelled ? deal.hands[seat].name + ": " : "";
    text += textOf(layout == Layout::PlayerPerLine ? deal.cardsAt(seat) : deal.hands[seat].cards);
  }
  if (layout == Layout::HandPerLine && !deal.board.empty()) {
    text += (text.empty() ? "Board: " : "\nBoard: ") + textOf(deal.board);
  }
  return text;
}

} // namespace katascope::poker
