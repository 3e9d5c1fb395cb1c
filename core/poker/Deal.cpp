#include "core/poker/Deal.h"

#include "core/poker/Ranker.h"
#include "core/poker/shown/Showdown.h"

namespace katascope::poker {

Cards Deal::cardsAt(int seat) const {
  Cards cards = hands[seat].cards;
  cards.append(board);
  return cards;
}

Seats Deal::playing() const {
  Seats seats;
  for (int seat = 0; seat < size(); ++seat) {
    if (!hands[seat].folded) {
      seats.add(seat);
    }
  }
  return seats;
}

void nameHands(Deal& deal) {
  for (int seat = 0; seat < deal.size(); ++seat) {
    Hand& hand = deal.hands[seat];
    if (hand.labelled) {
      continue;
    }
    if (deal.size() == 2) {
      const Hand& other = deal.hands[1 - seat];
      const std::array<std::string_view, 2> colours{"Black", "White"};
      const bool taken = other.labelled && other.name == colours[seat];
      hand.name = colours[taken ? 1 - seat : seat];
    } else {
      hand.name = deal.size() == 1 ? "Hand" : "Hand " + std::to_string(seat + 1);
    }
  }
}

std::string textOf(const Deal& deal) {
  std::string text;
  for (const Hand& hand : deal.hands) {
    text += text.empty() ? "" : " | ";
    text += hand.labelled ? hand.name + ": " : "";
    text += textOf(hand.cards);
  }
  if (!deal.board.empty()) {
    text += (text.empty() ? "Board: " : " | Board: ") + textOf(deal.board);
  }
  return text;
}

Contest judge(const Deal& deal, AceLow aceLow) {
  Contest contest;
  for (const int seat : deal.playing()) {
    contest.enter(seat, strengthOf(deal.cardsAt(seat), aceLow));
  }
  if (contest.left().size() > 1) {
    showdown(contest);
  }
  return contest;
}

} // namespace katascope::poker
