#pragma once

#include <set>
#include <vector>

using Grid = std::vector<std::vector<int>>;

inline bool inside(int n, int r, int c) {
  return r >= 0 && r < n && c >= 0 && c < n;
}

inline std::vector<int> snail(const Grid& grid) {
  std::vector<int> out;
  std::set<std::pair<int, int>> seen;
  const int n = grid[0].size();
  int r = 0, c = 0, dr = 0, dc = 1;
  for (int i = 0; i < n * n; ++i) {
    out.push_back(grid[r][c]);
    seen.insert({r, c});
    if (!inside(n, r + dr, c + dc) || seen.count({r + dr, c + dc})) {
      std::swap(dr, dc);
      dc = -dc;
    }
    r += dr;
    c += dc;
  }
  return out;
}
