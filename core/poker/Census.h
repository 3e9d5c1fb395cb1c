#pragma once

#include "core/poker/BatchRanker.h"

#include <functional>

namespace katascope::poker {

/// How many of all possible hands of one size fall into each category.
struct Census {
  HandSize size = HandSize::Five;
  std::array<std::uint64_t, categoryCount> counts{};

  std::uint64_t countOf(Category category) const { return counts[indexOf(category)]; }
  std::uint64_t hands() const;
  /// From 0 to 1.
  double shareOf(Category category) const;
  bool operator==(const Census&) const = default;
};

/// Ranks every hand afresh. Asks `cancelled` every millisecond or so, and gives nothing if it is.
std::optional<Census> takeCensus(BatchRules rules, const std::function<bool()>& cancelled = {});

/// "42.3%" or "0.0015%".
std::string percentOf(double share);

/// One line of JSON.
std::string jsonOf(const Census& census);
/// A table with each category's count, share and odds.
std::string tableOf(const Census& census);

} // namespace katascope::poker
