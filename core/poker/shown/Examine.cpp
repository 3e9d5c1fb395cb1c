#include "core/poker/shown/Examine.h"

#include <bit>

namespace katascope::poker {
namespace {

std::optional<Rank> topOfRun(ValueSet values,
                             AceLow ace) {
  if (ace == AceLow::Yes) {
    values |= (values >> valueOf(Rank::Ace))
              << 1;
  }
  const ValueSet tops =
      values & values << 1 & values << 2 &
      values << 3 & values << 4;
  if (tops == 0) {
    return std::nullopt;
  }
  return static_cast<Rank>(
      std::bit_width(tops) - 1);
}

std::optional<Rank> fiveInARow(CardSpan hand,
                               AceLow ace) {
  return topOfRun(valuesIn(hand), ace);
}

// Among seven cards, the flush and the straight
// may be different fives.
std::optional<Rank> suitedRow(CardSpan hand,
                              AceLow ace) {
  const auto suit = fiveOfASuit(hand);
  return suit ? topOfRun(valuesIn(hand, *suit),
                         ace)
              : std::nullopt;
}

} // namespace

ValueSet valuesIn(CardSpan hand) {
  ValueSet values = 0;
  for (const Card card : hand) {
    values |= 1U << card.value();
  }
  return values;
}

ValueSet valuesIn(CardSpan hand, Suit suit) {
  ValueSet values = 0;
  for (const Card card : hand) {
    values |= card.suit == suit
                  ? 1U << card.value()
                  : 0;
  }
  return values;
}

std::optional<Suit> fiveOfASuit(CardSpan hand) {
  std::array<int, suitCount> ofSuit{};
  for (const Card card : hand) {
    if (++ofSuit[indexOf(card.suit)] == 5) {
      return card.suit;
    }
  }
  return std::nullopt;
}

// listing: begin
// @start
Facts examine(CardSpan hand, AceLow ace) {
  Facts f;
  // @deal
  for (Card card : hand) {
    // @values
    ++f.ofValue[card.value()];
  }
  for (int count : f.ofValue) {
    // @counts
    ++f.groups[count];
  }
  // @flush
  f.flush = fiveOfASuit(hand);
  // @straight
  f.straight = fiveInARow(hand, ace);
  f.straightFlush = suitedRow(hand, ace);
  return f;
}
// listing: end

} // namespace katascope::poker
