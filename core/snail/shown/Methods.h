#pragma once

#include "core/snail/Grid.h"

namespace katascope::snail {

/// What a plain method found, and its work.
struct Outcome {
  Values values;
  /// The cells touched when each was taken.
  std::vector<std::int64_t> touchedBy;
  std::int64_t touched = 0;

  void add(const std::string& value) {
    values.push_back(value);
    touchedBy.push_back(++touched);
  }
  int size() const {
    return static_cast<int>(values.size());
  }
};

/// Goes straight on while it can, and else
/// turns clockwise.
Outcome walk(const Grid& grid);

/// Takes the top row and turns the rest. The
/// time grows with the cube of the side.
Outcome rotate(const Grid& grid);

} // namespace katascope::snail
