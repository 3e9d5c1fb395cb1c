#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// The nine categories in one line, the strongest first, under a legend that says so.
struct LadderLayout {
  QRectF legend;
  QRectF rungs;
  /// Three on an upright slide.
  int rows;

  LadderLayout(const QRectF& area, const Scale& scale);
  /// Each rung has a third line in a tall slide: for its share, or if it is narrow for its mark.
  static double heightFor(const Scale& scale, QSizeF body);
  QRectF rungOf(poker::Category category) const;
};

/// Crosses out the categories that no hand fits and ticks the others, as far as the trace has come.
void paintLadder(Canvas& canvas, const LadderLayout& layout, const poker::Trace& trace,
                 const poker::Census& census, Moment moment);

/// "Two pair: 4.8% of 5-card hands".
QString shareWords(const poker::Census& census, poker::Category category);

} // namespace katascope
