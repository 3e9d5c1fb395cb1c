#pragma once

#include "core/kata/ColouredLines.h"
#include "core/kata/Diagnostic.h"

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

/// The words in which a line differs from the one that it replaces, and the other way round.
struct WordChanges {
  std::vector<TextSpan> removed;
  std::vector<TextSpan> added;
  /// The share of the two lines that is the same, from 0 to 1.
  double likeness = 0;
};

WordChanges diffWords(std::string_view before, std::string_view after);

} // namespace katascope::story
