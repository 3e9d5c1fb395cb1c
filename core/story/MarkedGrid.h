#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace katascope::story {

/// A small grid with marks on it. It shows a part of a solution at work, before there is a whole
/// answer for the kata to draw.
struct MarkedGrid {
  /// A cell, which may lie off the grid, or the difference between two cells.
  struct Point {
    int row = 0;
    int column = 0;

    auto operator<=>(const Point&) const = default;
  };

  struct Arrow {
    Point from;
    Point direction;

    bool operator==(const Arrow&) const = default;
  };

  /// The rows may differ in length.
  std::vector<std::vector<std::string>> labels;
  std::vector<Point> done{};
  std::optional<Point> marked{};
  /// Joined by a line, in order.
  std::vector<Point> trail{};
  std::optional<Arrow> arrow{};

  bool operator==(const MarkedGrid&) const = default;
};

struct GridPair {
  MarkedGrid left;
  MarkedGrid right;
};

} // namespace katascope::story
