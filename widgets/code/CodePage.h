#pragma once

#include "core/story/CodeChange.h"
#include "widgets/story/Drawing.h"

namespace katascope::story {

/// Rows of code in a panel. Rows count from the top of the window, and may be fractions. Since a
/// scene cannot clip, a row fades as it leaves the window.
class CodePage {
public:
  enum class Mark { Added, Removed };

  /// The width of a panel that holds so many characters at full size.
  static double widthFor(int columns, const Scale& scale);

  CodePage(const Panel& panel, const Scale& scale, int columns);

  int rows() const { return rows_; }

  void paintLine(Canvas& canvas, double row, const FileListing::Row& line,
                 double opacity = 1) const;
  /// A tint, with a plus or a minus in the margin.
  void paintMark(Canvas& canvas, double row, Mark mark, double opacity = 1) const;
  void paintFolds(Canvas& canvas, const Excerpt& excerpt, double opacity = 1) const;
  /// Nothing, if all the rows are in the window.
  void paintScrollBar(Canvas& canvas, double top, double allRows) const;

private:
  QRectF rectOf(double row) const;
  double visibility(double row) const;

  Panel panel_;
  int columns_;
  double size_;
  int rows_;
};

} // namespace katascope::story
