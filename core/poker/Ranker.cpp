#include "core/poker/Ranker.h"

#include "core/poker/shown/Examine.h"
#include "core/poker/shown/Ladder.h"

#include <algorithm>
#include <bit>

namespace katascope::poker {
namespace {

int highestValue(ValueSet values) {
  return static_cast<int>(std::bit_width(values)) - 1;
}

// Each tie-break opens a group, which the highest unused value with enough cards fills.
Strength fillGroups(Category category, const Facts& facts, ValueSet unused) {
  Strength strength(category);
  const std::span<const int> starts = tieBreaks(category);
  for (std::size_t group = 0; group < starts.size() && unused != 0; ++group) {
    const int end = group + 1 < starts.size() ? starts[group + 1] : Strength::places;
    ValueSet candidates = unused;
    while (facts.ofValue[highestValue(candidates)] < end - starts[group]) {
      candidates ^= 1U << highestValue(candidates);
    }
    const int value = highestValue(candidates);
    for (int place = starts[group]; place < end; ++place) {
      strength.put(place, value);
    }
    unused ^= 1U << value;
  }
  return strength;
}

} // namespace

Strength straightStrength(Category category, int top) {
  Strength strength(category);
  for (int place = 0; place < Strength::places; ++place) {
    strength.put(place, top - place == 1 ? valueOf(Rank::Ace) : top - place);
  }
  return strength;
}

Strength strengthOf(CardSpan hand, AceLow aceLow) {
  const Facts facts = examine(hand, aceLow);
  const Category category = categoryOf(facts);
  switch (category) {
  case Category::StraightFlush:
    return straightStrength(category, valueOf(facts.straightFlush.value()));
  case Category::Straight:
    return straightStrength(category, valueOf(facts.straight.value()));
  case Category::Flush:
    return fillGroups(category, facts, valuesIn(hand, facts.flush.value()));
  default:
    return fillGroups(category, facts, valuesIn(hand));
  }
}

Cards bestFive(CardSpan hand, Strength strength) {
  const Category category = strength.category();
  const bool suited = category == Category::Flush || category == Category::StraightFlush;
  const std::optional<Suit> suit = suited ? fiveOfASuit(hand) : std::nullopt;
  Cards best;
  for (int place = 0; place < Strength::places; ++place) {
    const auto found = std::ranges::find_if(hand, [&](Card card) {
      return card.value() == strength.valueAt(place) && card.suit == suit.value_or(card.suit) &&
             !best.contains(card);
    });
    if (found != hand.end()) {
      best.add(*found);
    }
  }
  return best;
}

} // namespace katascope::poker
