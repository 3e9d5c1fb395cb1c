#pragma once

#include "core/poker/Trace.h"

namespace katascope::poker {

/// How near a hand comes to a category.
struct Shortfall {
  /// A card of which only a part, or nothing, may matter.
  struct Wanted {
    std::optional<Rank> rank{};
    std::optional<Suit> suit{};

    bool operator==(const Wanted&) const = default;
  };

  /// The hand's cards that would serve.
  Cards nearest;
  /// The fewest that would complete them.
  std::vector<Wanted> lacking;
};

Shortfall shortfallOf(const RankedHand& hand, Category category, AceLow aceLow);

} // namespace katascope::poker
