#pragma once

#include "core/kata/ColouredLines.h"

#include <optional>
#include <string>
#include <vector>

namespace katascope::story {

/// A line's number, from 0, in the text before and in the text after. A kept line has both.
struct LineChange {
  std::optional<int> before;
  std::optional<int> after;

  bool isKept() const { return before && after; }
  bool operator==(const LineChange&) const = default;
};

/// Every line of both texts, in order, removals before the additions that replace them. It keeps
/// as much text as it can, so a brace or a blank line never displaces a line of code. Of two
/// very long texts, it keeps only what they start and end with.
std::vector<LineChange> diffLines(const Lines& before, const Lines& after);

/// The same as rows of two columns: a removed line stands beside the line that replaces it.
struct DiffRow {
  LineChange lines;
  bool changed = false;

  bool operator==(const DiffRow&) const = default;
};

std::vector<DiffRow> sideBySide(const std::vector<LineChange>& changes);

} // namespace katascope::story
