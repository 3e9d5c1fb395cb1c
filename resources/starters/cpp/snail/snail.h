#pragma once

#include <vector>

using Grid = std::vector<std::vector<int>>;

inline std::vector<int> snail(const Grid& grid) {
  return {};
}
