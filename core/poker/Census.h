#pragma once

#include "core/poker/Trace.h"

namespace katascope::poker {

enum class HandSize { Five = 5, Seven = 7 };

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

/// Exact, and takes milliseconds: it ranks one hand for all that differ from it only in their
/// suits.
Census takeCensus(HandSize size, AceLow aceLow = AceLow::Yes);
/// That of seven cards if one of the trace's hands has seven, else of five.
Census censusFor(const Trace& trace);

/// "42.3%" or "0.0015%".
std::string percentOf(double share);

/// One line of JSON.
std::string jsonOf(const Census& census);
/// A table with each category's count, share and odds.
std::string tableOf(const Census& census);

} // namespace katascope::poker
