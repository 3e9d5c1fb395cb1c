#pragma once

#include "core/snail/Grid.h"

#include <optional>

namespace katascope::snail {

/// Where someone's answer leaves the right path.
struct Parting {
  /// Their values. An answer that is far too long is cut short.
  Values given;
  /// How many they gave in all.
  int givenCount = 0;
  /// How many are right before the first that is not.
  int agreed = 0;
  /// The cell that holds their first wrong value, if any does: the nearest such.
  std::optional<Cell> strayedTo;
};

/// The answer may be any text. White space, commas and brackets part its values.
Parting partingOf(const Grid& grid, std::string_view answer);

} // namespace katascope::snail
