#pragma once

#include "core/story/diff/CodeChange.h"

#include <span>

namespace katascope::story {

/// A line of code with whatever belongs to it: a function, a statement, or a blank line. It is
/// found by indentation alone, and so in any language.
struct CodeBlock {
  int first = 0;
  /// The line that names it, after any comments and annotations.
  int head = 0;
  int end = 0;
  std::vector<CodeBlock> children{};
};

/// The blocks of the rows from `first` up to `end`.
std::vector<CodeBlock> outlineOf(const CodeRows& rows, int first, int end);

bool isBlank(const CodeRow& row);
/// Whether it ends the block that it is in, or leads to that block's next part.
bool closes(const CodeRow& row);
/// Whether the next line goes on with its expression.
bool isUnfinished(const CodeRow& row);

/// The words of a line of code that may be names.
std::vector<std::string_view> namesIn(std::string_view line);
/// Of the function that this line begins, if it seems to begin one.
std::string_view functionNamedIn(std::string_view head);
/// Whether a line that is there now names the test, as its runner calls it.
bool namesTest(std::span<const CodeRow> rows, std::string_view test);

} // namespace katascope::story
