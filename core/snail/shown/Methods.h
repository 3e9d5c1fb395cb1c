#pragma once

#include "core/snail/Grid.h"

// The plain equals of Spiral, which finds any
// step by arithmetic. Tests hold them equal.
namespace katascope::snail {

/// What a plain method found, and its work.
struct Traversal {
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
Traversal walk(const Grid& grid);

/// Takes the top row and turns the rest. The
/// time grows with the cube of the side.
Traversal rotate(const Grid& grid);

} // namespace katascope::snail
