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

  const auto row = [&](const char* name, Instructions instructions) {
    std::vector<double> times(5);
    for (double& time : times) {
      time = secondsOf([&] {
        if (takeCensus({.size = HandSize::Seven, .instructions = instructions}) != plain) {
          qFatal("The two rankers disagree");
        }
      });
    }
    printFaster(std::string("Ranking all 133,784,560 seven-card hands, ") + name,
                milliseconds(percentile(times, 0.5)),
                {"`solve`'s ranker", milliseconds(plainSeconds)}, 10);
  };
  if (bestInstructions() == Instructions::Avx2) {
    row("AVX2", Instructions::Avx2);
  }
  row("portable", Instructions::Portable);
}

} // namespace katascope::bench
