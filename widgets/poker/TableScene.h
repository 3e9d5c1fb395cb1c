#pragma once

#include "core/poker/Trace.h"
#include "widgets/poker/CardArt.h"
#include "widgets/stage/Scene.h"

namespace katascope {

/// The hands and the board, as the trace moves, marks and names them.
class TableScene final : public Scene {
public:
  TableScene(poker::Trace trace, Deck deck) : trace_(std::move(trace)), deck_(deck) {}

  const poker::Trace& trace() const { return trace_; }
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  poker::Trace trace_;
  Deck deck_;
};

} // namespace katascope
