#pragma once

#include "core/poker/Strength.h"

namespace katascope::poker {

/// What the ladder asks about a hand.
struct Facts {
  /// How many cards have each value.
  std::array<std::uint8_t, 15> ofValue{};
  /// How many values occur so often:
  /// groups[2] counts the pairs.
  std::array<std::uint8_t, 8> groups{};
  std::optional<Suit> flush;
  /// The top of the highest five in a row.
  std::optional<Rank> straight;
  /// The same, within the flush's suit.
  std::optional<Rank> straightFlush;
};

Facts examine(CardSpan hand, AceLow ace);

/// Bit n stands for the value n.
using ValueSet = unsigned;

ValueSet valuesIn(CardSpan hand);
ValueSet valuesIn(CardSpan hand, Suit suit);

std::optional<Suit> fiveOfASuit(CardSpan hand);

} // namespace katascope::poker
