#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// Where the nine categories go, from the strongest down.
struct LadderLayout {
  QRectF heading;
  QRectF firstRung;
  double textSize = 0;
  /// The ladder runs down each column, and then on to the next.
  int rows = poker::categoryCount;

  /// A column takes the right edge of the area, and the others its foot.
  static LadderLayout column(const QRectF& area, const Scale& scale);
  static LadderLayout grid(const QRectF& area, const Scale& scale);
  static LadderLayout strip(const QRectF& area, const Scale& scale);

  bool isStrip() const { return rows == 1; }
  QRectF rungOf(poker::Category category) const;
};

/// Crosses out the categories that no hand fits and ticks the others, as far as the trace has come.
/// With a census, each has its share of all hands.
void paintLadder(Canvas& canvas, const LadderLayout& layout, const poker::Trace& trace,
                 const std::optional<poker::Census>& census, Moment moment);

} // namespace katascope
