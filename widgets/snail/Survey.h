#pragma once

#include "core/snail/Grid.h"

namespace katascope::snail {

/// What a grid's values are like, judged from a few thousand of them at most.
class Survey {
public:
  explicit Survey(const Grid& grid);

  /// In characters.
  int longestValue() const { return longest_; }
  /// From 0 for the lowest number to 1 for the highest. Equal words get an equal shade.
  double shadeOf(std::string_view value) const;

private:
  int longest_ = 1;
  double lowest_ = 0;
  double highest_ = 0;
};

} // namespace katascope::snail
