#pragma once

#include "core/story/diff/CodeChange.h"
#include "widgets/stage/Canvas.h"

namespace katascope::story {

/// Rows of code, a panel to a file, as large as the area allows. A panel fits what it holds.
struct CodePanels {
  const CodeRows& rows;
  QRectF area;
  /// The size is that at which so many characters and rows fit.
  int columns;
  int height;
  /// Some line is pointed at, here or in the next column, so the others stand back.
  bool hasMarks = false;

  /// How much an area holds at the smallest size, and how wide so many characters are then.
  static int rowsIn(const QRectF& area, const Scale& scale);
  static int columnsIn(const QRectF& area, const Scale& scale);
  static double widthFor(int columns, const Scale& scale);

  /// How high so many rows are at the smallest size.
  static double heightFor(int rows, const Scale& scale);

  /// On the way from the code as it was, at 0: lines are marked as removed, and new ones arrive.
  void paint(Canvas& canvas, double fraction) const;
};

} // namespace katascope::story
