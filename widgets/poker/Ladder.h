#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// Where the nine categories go: the strongest at the top of a column, or at the left of a strip.
struct LadderLayout {
  QRectF heading;
  QRectF firstRung;
  double textSize = 0;
  bool isStrip = false;

  /// Along the right edge of the area, or along its foot.
  static LadderLayout column(const QRectF& area, const Scale& scale);
  static LadderLayout strip(const QRectF& area, const Scale& scale);

  QRectF rungOf(poker::Category category) const;
};

/// Crosses out the categories that no hand fits and ticks the others, as far as the trace has come.
/// With a census, each has its share of all hands.
void paintLadder(Canvas& canvas, const LadderLayout& layout, const poker::Trace& trace,
                 const std::optional<poker::Census>& census, Moment moment);

} // namespace katascope
