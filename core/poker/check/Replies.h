#pragma once

#include "core/poker/Category.h"

#include <string>

namespace katascope::poker {

// Readers of one line of a program's output, which may be any bytes.

/// "Black", "White" or "Tie", if the line starts with one in any case.
std::optional<std::string> winnerIn(std::string_view line);

struct NamedCategory {
  Category category;
  /// It was called a royal flush, which only one straight flush is.
  bool royal = false;

  bool operator==(const NamedCategory&) const = default;
};

/// The category that the line starts with, in any usual spelling: "TwoPairs", "one pair",
/// ":full-house", "Rank.THREE_OF_A_KIND", "Pair of fours".
std::optional<NamedCategory> categoryIn(std::string_view line);

} // namespace katascope::poker
