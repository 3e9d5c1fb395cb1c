#pragma once

#include <vector>

namespace katascope::story {

/// Which lines of a long text stand in a window of a few rows.
struct Excerpt {
  /// A run of unchanged lines that gives way to one row.
  struct Fold {
    int first = 0;
    int count = 0;

    bool operator==(const Fold&) const = default;
  };

  /// How many rows lie above the window.
  int top = 0;
  std::vector<Fold> folds{};

  /// Counted from the window's first row, so it may be negative. A folded line has its fold's row.
  int rowOf(int line) const;
  bool isFolded(int line) const;
};

/// Scrolls to the changed lines, or to the end if there are none. Where they lie too far apart to
/// be seen together, it folds what is between them. If that is not enough, it shows the most it
/// can.
Excerpt excerptOf(const std::vector<bool>& changed, int rows);

/// No folds, and `top` brought within the text.
Excerpt scrolledTo(int top, int lines, int rows);

} // namespace katascope::story
