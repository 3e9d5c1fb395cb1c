#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace katascope::story {

/// A small grid with marks on it. It shows a part of a solution at work, before there is a whole
/// answer for the kata to draw.
struct Board {
  /// A cell, which may lie off the grid, or the difference between two cells.
  struct Place {
    int row = 0;
    int column = 0;

    auto operator<=>(const Place&) const = default;
  };

  struct Arrow {
    Place from;
    Place direction;

    bool operator==(const Arrow&) const = default;
  };

  /// The rows may differ in length.
  std::vector<std::vector<std::string>> labels;
  std::vector<Place> done{};
  std::optional<Place> marked{};
  /// Joined by a line, in order.
  std::vector<Place> trail{};
  std::optional<Arrow> arrow{};

  bool operator==(const Board&) const = default;
};

struct BoardPair {
  Board left;
  Board right;
};

} // namespace katascope::story
