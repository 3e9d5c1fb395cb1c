#include "core/poker/check/KnownMistakes.h"

#include "core/poker/Ranker.h"
#include "core/poker/Wording.h"

#include <algorithm>
#include <tuple>

namespace katascope::poker {
namespace {

using KnownMistakes = std::vector<KnownMistake>;
using Values = Valuation::Values;
using enum Category;

constexpr int aceValue = valueOf(Rank::Ace);

Values highestFirst(const Valuation& hand) {
  Values values{};
  std::ranges::transform(hand.cards, values.begin(), &Card::value);
  std::ranges::sort(values, std::greater());
  return values;
}

bool isStraight(const Valuation& hand) {
  return hand.category == Straight || hand.category == StraightFlush;
}

bool isWheel(const Valuation& hand) {
  return highestFirst(hand) == Values{aceValue, 5, 4, 3, 2};
}

bool wrapsRound(const Valuation& hand) {
  const Values values = highestFirst(hand);
  return values == Values{14, 13, 4, 3, 2} || values == Values{14, 13, 12, 3, 2} ||
         values == Values{14, 13, 12, 11, 2};
}

void makeStraight(Valuation& hand, int top) {
  hand.category =
      hand.category == Flush || hand.category == StraightFlush ? StraightFlush : Straight;
  hand.values = {top};
}

void missStraight(Valuation& hand) {
  if (isStraight(hand)) {
    hand.category = hand.category == Straight ? HighCard : Flush;
    hand.values = highestFirst(hand);
  }
}

/// A mistake that touches only some hands.
template <typename When, typename Change>
KnownMistake mistake(std::string words, When when, Change change) {
  return {std::move(words), [when, change](Valuation& hand) {
            if (when(hand)) {
              change(hand);
            }
          }};
}

auto isA(Category category) {
  return [category](const Valuation& hand) { return hand.category == category; };
}

KnownMistakes straightMistakes() {
  const auto lowStraight = [](const Valuation& hand) { return isStraight(hand) && isWheel(hand); };
  const auto unsorted = [](const Valuation& hand) {
    return !std::ranges::is_sorted(hand.cards, {}, &Card::rank);
  };
  const auto spansFive = [](const Valuation& hand) {
    const Values values = highestFirst(hand);
    return hand.category < Straight && values.front() - values.back() == 4;
  };
  const auto toTop = [](Valuation& hand) { makeStraight(hand, highestFirst(hand).front()); };
  const std::string aceOnTop = "ranks A-2-3-4-5 by its ace, not by its five";
  return {mistake("misses A-2-3-4-5", isWheel, missStraight),
          mistake("counts A-2-3-4-5 as a straight", isWheel,
                  [](Valuation& hand) { makeStraight(hand, 5); }),
          mistake(aceOnTop, lowStraight, [](Valuation& hand) { hand.values = {aceValue}; }),
          mistake(aceOnTop, lowStraight,
                  [](Valuation& hand) {
                    hand.values = {aceValue, -1};
                  }),
          mistake(
              "misses 10-J-Q-K-A", [](const Valuation& hand) { return hand.values[0] == aceValue; },
              missStraight),
          mistake("lets a straight wrap round, as in Q-K-A-2-3", wrapsRound, toTop),
          mistake("lets a straight wrap round, as in Q-K-A-2-3", wrapsRound,
                  [](Valuation& hand) {
                    const Values values = highestFirst(hand);
                    makeStraight(hand, *std::ranges::lower_bound(values, 4, std::greater()));
                  }),
          mistake("sees a straight only if its cards come in order", unsorted, missStraight),
          mistake("takes any cards whose ends are four apart for a straight", spansFive, toTop),
          {"never sees a straight", missStraight}};
}

KnownMistakes categoryMistakes() {
  KnownMistakes mistakes;
  for (const auto& [real, seen] : {std::pair{StraightFlush, Flush},
                                   {StraightFlush, Straight},
                                   {FullHouse, ThreeOfAKind},
                                   {FullHouse, Pair},
                                   {FullHouse, TwoPair},
                                   {TwoPair, Pair},
                                   {FourOfAKind, ThreeOfAKind},
                                   {FourOfAKind, TwoPair},
                                   {FourOfAKind, FullHouse},
                                   {ThreeOfAKind, Pair},
                                   {ThreeOfAKind, TwoPair},
                                   {Flush, HighCard}}) {
    mistakes.push_back(mistake("takes " + phraseOf(real) + " for " + phraseOf(seen), isA(real),
                               [to = seen](Valuation& hand) {
                                 hand.category = to;
                                 hand.values = to == Flush ? highestFirst(hand) : hand.values;
                               }));
  }
  const auto fourSuited = [](const Valuation& hand) {
    return hand.category < Flush && std::ranges::any_of(hand.cards, [&](Card card) {
             return std::ranges::count(hand.cards, card.suit, &Card::suit) == 4;
           });
  };
  mistakes.push_back(
      mistake("takes four cards of a suit for a flush", fourSuited, [](Valuation& hand) {
        hand.category = hand.category == Straight ? StraightFlush : Flush;
        hand.values = hand.category == Flush ? highestFirst(hand) : hand.values;
      }));
  for (int i = 1; i + 1 < categoryCount; ++i) {
    const Category low = allCategories.at(i);
    mistakes.push_back(
        mistake("puts " + phraseOf(low) + " above " + phraseOf(allCategories.at(i + 1)), isA(low),
                [](Valuation& hand) { hand.promotion = 3; }));
  }
  return mistakes;
}

auto keepFirst(std::size_t count) {
  return [count](Valuation& hand) { std::ranges::fill(std::span(hand.values).subspan(count), 0); };
}

KnownMistakes tieBreakMistakes() {
  const auto byHighest = [](Valuation& hand) { hand.values = highestFirst(hand); };
  const auto swapLeads = [](Valuation& hand) {
    if (hand.values[1] != 0) {
      std::swap(hand.values[0], hand.values[1]);
    }
  };
  const auto grouped = [](const Valuation& hand) { return !isStraight(hand); };
  KnownMistakes mistakes{
      {"calls every deal within one category a tie", keepFirst(0)},
      {"compares only the leading rank, and no kickers", keepFirst(1)},
      mistake("breaks ties by the highest cards, before the pairs and threes", grouped, byHighest),
      {"breaks ties by the highest card alone",
       [](Valuation& hand) { hand.values = {highestFirst(hand).front()}; }},
      mistake("compares two pairs by the lower pair first", isA(TwoPair), swapLeads),
      mistake("compares full houses by the pair first", isA(FullHouse), swapLeads),
      mistake("compares four of a kind by the kicker first", isA(FourOfAKind), swapLeads),
      mistake("ignores the kickers beside a pair", isA(Pair), keepFirst(1)),
      mistake("compares only the first kicker beside a pair", isA(Pair), keepFirst(2)),
      mistake("ignores the kicker beside two pairs", isA(TwoPair), keepFirst(2)),
      mistake("compares flushes by the top card alone", isA(Flush), keepFirst(1)),
      mistake("compares high cards by the top card alone", isA(HighCard), keepFirst(1)),
      {"ignores the kickers beside pairs",
       [](Valuation& hand) {
         if (hand.category == Pair || hand.category == TwoPair) {
           keepFirst(indexOf(hand.category))(hand);
         }
       }},
      {"never compares the fifth card",
       [](Valuation& hand) {
         if (!isStraight(hand) && hand.category != FullHouse) {
           keepFirst(tieBreaks(hand.category).size() - 1)(hand);
         }
       }},
      {"compares ranks as letters, so that T beats A", [](Valuation& hand) {
         for (int& value : hand.values) {
           value = static_cast<unsigned char>("\0\0"
                                              "23456789TJQKA"[std::clamp(value, 0, aceValue)]);
         }
       }}};
  for (const Category category : {Pair, TwoPair, ThreeOfAKind, FullHouse, FourOfAKind}) {
    mistakes.push_back(
        mistake("compares " + phraseOf(category) + " by the highest card in the hand",
                isA(category), byHighest));
  }
  mistakes.push_back({"gives ties to Black", [](Valuation& hand) { hand.favour = -hand.seat; }});
  mistakes.push_back({"gives ties to White", [](Valuation& hand) { hand.favour = hand.seat; }});
  return mistakes;
}

} // namespace

Valuation Valuation::of(const FiveCards& cards, int seat, AceLow aceLow) {
  const Strength strength = strengthOf(cards, aceLow);
  Valuation hand{cards, seat, strength.category()};
  std::ranges::transform(tieBreaks(hand.category), hand.values.begin(),
                         [&](int place) { return strength.valueAt(place); });
  return hand;
}

std::strong_ordering Valuation::against(const Valuation& other) const {
  // Categories stand two apart, which leaves room to promote one past its neighbour.
  const auto order =
      2 * indexOf(category) + promotion <=> 2 * indexOf(other.category) + other.promotion;
  return std::is_neq(order) ? order
                            : std::tie(values, favour) <=> std::tie(other.values, other.favour);
}

const std::vector<KnownMistake>& knownMistakes() {
  static const KnownMistakes all = [] {
    KnownMistakes mistakes = straightMistakes();
    std::ranges::move(categoryMistakes(), std::back_inserter(mistakes));
    std::ranges::move(tieBreakMistakes(), std::back_inserter(mistakes));
    return mistakes;
  }();
  return all;
}

} // namespace katascope::poker
