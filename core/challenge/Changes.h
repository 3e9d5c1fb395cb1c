#pragma once

#include "core/kata/ColouredLines.h"

namespace katascope::challenge {

constexpr std::size_t maxChanges = 300;

/// One line of the user's code, with one operator, word or number swapped.
struct Change {
  std::string file;
  /// From 1.
  int line = 0;
  std::string changed;
};

/// The colours tell code from comments and texts, so a file that has none gives no change. Nor does
/// one of prose or settings.
std::vector<Change> changesIn(const std::string& file, const ColouredLines& code);

/// At most so many, spread evenly.
std::vector<Change> spread(std::vector<Change> changes, std::size_t most);

} // namespace katascope::challenge
