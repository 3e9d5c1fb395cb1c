#pragma once

#include "widgets/stage/StageView.h"
#include "widgets/trace/TraceSlide.h"

namespace katascope {

/// Shows a trace. A click on a cell or a row asks for the line that made it.
class TraceWidget : public StageView {
  Q_OBJECT

public:
  explicit TraceWidget(QWidget* parent = nullptr) : StageView(parent) { setMouseTracking(true); }

  /// Null while it shows anything else.
  const TraceSlide* traceSlide() const { return dynamic_cast<const TraceSlide*>(slide().get()); }
  std::optional<Step> stepAt(QPointF point) const;

signals:
  void stepPicked(katascope::Step step);

protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
};

} // namespace katascope
