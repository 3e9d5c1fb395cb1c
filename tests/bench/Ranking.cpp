#include "core/poker/Census.h"
#include "core/poker/Ranker.h"
#include "tests/bench/Measure.h"
#include "tests/bench/Table.h"

#include <QtGlobal>

namespace katascope::bench {
namespace {

using namespace poker;
using SevenCards = std::array<Card, 7>;

/// Ranks every way of filling the hand from `place` on, out of the deck from `next` on.
void rankOneByOne(CardSpan deck, std::size_t next, SevenCards& hand, std::size_t place,
                  Census& census) {
  for (; next < deck.size(); ++next) {
    hand[place] = deck[next];
    if (place + 1 == hand.size()) {
      ++census.counts[indexOf(strengthOf(hand).category())];
    } else {
      rankOneByOne(deck, next + 1, hand, place + 1, census);
    }
  }
}

} // namespace

void benchRanking() {
  const auto deck = fullDeck();
  SevenCards hand{};
  Census plain{HandSize::Seven};
  const double plainSeconds = secondsOf([&] { rankOneByOne(deck, 0, hand, 0, plain); });

  if (takeCensus(HandSize::Seven) != plain) {
    qFatal("The census and the ranker disagree");
  }
  printFaster("`census --cards 7`",
              milliseconds(costsOf({ourCommand("census --cards 7")}, 11).front().seconds),
              {"ranking all 133,784,560 hands", milliseconds(plainSeconds)}, 100);
}

} // namespace katascope::bench
