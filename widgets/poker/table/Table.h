#pragma once

#include "core/poker/Trace.h"
#include "widgets/poker/table/CardArt.h"

namespace katascope {

/// The hands and the board, as the trace moves, marks and names them.
void paintTable(Canvas& canvas, const QRectF& area, const poker::Trace& trace, Deck deck,
                Moment moment);

} // namespace katascope
