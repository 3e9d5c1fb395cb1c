#pragma once

#include "core/story/diff/CodeChange.h"

namespace katascope::story {

/// A file's name takes this many rows, with the space round its panel.
constexpr int rowsForFileName = 2;

struct FoldWishes {
  int rows = 0;
  /// The name of the test that the chapter is about. Other tests that it leaves alone never show.
  std::string_view test{};
  /// Fold only what has not changed, as when two chapters are compared.
  bool keepsChanges = false;
};

/// Folds whole functions and statements, what matters least first, until the rows fit. The largest
/// piece of new code is never folded, so what is left may still be too long.
CodeRows folded(const CodeRows& rows, const FoldWishes& wishes);

int heightOf(const CodeRow& row);
/// Not counting those that leave.
int heightOf(const CodeRows& rows);

} // namespace katascope::story
