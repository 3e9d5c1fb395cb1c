#pragma once

#include "core/story/diff/CodeChange.h"

namespace katascope::story {

/// A file's name takes this many rows, with the space round its panel.
constexpr int rowsForFileName = 2;

struct FoldWishes {
  int rows = 0;
  /// The name of the test that the chapter is about.
  std::string_view test{};
  /// Removed lines stay too, as in a refactor or a comparison.
  bool keepsChanges = false;
};

/// Folds whole functions and statements, what matters least first, until the rows fit. New
/// code is never folded, so what is left may still be too long.
CodeRows folded(const CodeRows& rows, const FoldWishes& wishes);

int heightOf(const CodeRow& row);
/// Not counting those that leave.
int heightOf(const CodeRows& rows);

} // namespace katascope::story
