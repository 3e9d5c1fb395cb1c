#pragma once

#include "core/story/diff/CodeChange.h"

namespace katascope::story {

/// Breaks each line that is longer, if it can after a comma, between chained calls or at a space,
/// and outside its strings. A changed line may take more parts than one that is kept.
CodeRows wrapped(CodeRows rows, int columns);

/// The parts of a row's line, and how far each is indented beyond its own spaces.
struct LinePart {
  TextSpan span;
  int indent = 0;
};
std::vector<LinePart> partsOf(const CodeRow& row);

/// The longest line or part of one, within what a slide can show.
int columnsOf(const CodeRows& rows);
int columnsOf(const Story& story);

} // namespace katascope::story
