#include "core/poker/Description.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"

namespace katascope::poker {

std::string pictureAt(const Trace& trace, Step step) {
  const Deal& deal = trace.deal();
  const auto cardsOf = [&](const Cards& cards) {
    return step == Trace::stepOf(Opening::FaceDown) ? counted(cards.size(), "card") + ", face down"
                                                    : wordsOf(cards);
  };
  std::vector<std::string> sentences;
  for (int seat = 0; seat < deal.size(); ++seat) {
    const Hand& hand = deal.hands[seat];
    sentences.push_back(hand.name + ": " + cardsOf(hand.cards) + (hand.folded ? "; folded." : "."));
    if (trace.isNamed(seat, step)) {
      const bool isBeaten = !trace.leftAfter(step).contains(seat);
      sentences.push_back(capitalised(descriptionOf(trace.handAt(seat).strength)) +
                          (isBeaten ? "; beaten." : "."));
    }
  }
  if (!deal.board.empty()) {
    sentences.push_back("The board: " + cardsOf(deal.board) + '.');
  }
  return join(sentences, " ");
}

} // namespace katascope::poker
