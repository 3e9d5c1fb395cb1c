#include "core/poker/RandomDeal.h"

#include "core/poker/Ranker.h"

namespace katascope::poker {

Deal randomDeal(Random& random, const DealRequest& request) {
  std::array<Card, deckSize> deck = fullDeck();
  const auto drawTo = [&](int from, int to) {
    for (int i = from; i < to; ++i) {
      std::swap(deck.at(i), deck[i + random.below(deckSize - i)]);
    }
  };
  // Dealing again until it fits makes each hand of the category as likely as any other. The rarest
  // takes about 70,000 tries, a few milliseconds.
  const int first = request.board + request.cards;
  const auto fits = [&] {
    return !request.category || first < Strength::places ||
           strengthOf(CardSpan(deck).first(first), request.aceLow).category() == request.category;
  };
  do {
    drawTo(0, first);
  } while (!fits());
  drawTo(first, request.board + request.hands * request.cards);

  Deal deal{.board = Cards(CardSpan(deck).first(request.board))};
  for (int seat = 0; seat < request.hands; ++seat) {
    const int start = request.board + seat * request.cards;
    deal.hands.push_back({.cards = Cards(CardSpan(deck).subspan(start, request.cards))});
  }
  nameHands(deal);
  return deal;
}

} // namespace katascope::poker
