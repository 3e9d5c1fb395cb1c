#pragma once

#include "core/poker/Census.h"
#include "core/poker/Trace.h"
#include "widgets/stage/Canvas.h"

namespace katascope {

/// Where the nine categories go, the strongest at the top.
struct LadderLayout {
  QRectF heading;
  QRectF firstRung;

  LadderLayout(const QRectF& column, const Scale& scale);

  QRectF rungOf(poker::Category category) const;
};

/// Crosses out the categories that no hand fits and ticks the others, as far as the trace has come.
/// With a census, each has its share of all hands.
void paintLadder(Canvas& canvas, const LadderLayout& layout, const poker::Trace& trace,
                 const std::optional<poker::Census>& census, Moment moment);

} // namespace katascope
