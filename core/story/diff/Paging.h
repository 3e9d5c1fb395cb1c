#pragma once

#include "core/story/diff/Folding.h"

namespace katascope::story {

/// What a page holds: so many characters and rows, in each of one or two columns.
struct CodeRoom {
  int columns = 0;
  int rows = 0;
  int across = 1;

  bool operator==(const CodeRoom&) const = default;
};

/// Wrapped, and folded as far as it takes to fit one page, which they may still not.
CodeRows fittedTo(CodeRoom room, const CodeRows& rows, FoldWishes wishes);

/// The same on as few pages as hold them, and at least one. A page ends between functions if it
/// can, and the next names its file again.
std::vector<CodeRows> pagesOf(CodeRoom room, const CodeRows& rows, FoldWishes wishes);

/// A page as the room's columns: parted between two files if both then fit, and else about equally
/// high.
std::vector<CodeRows> inColumns(const CodeRows& rows, CodeRoom room);

} // namespace katascope::story
