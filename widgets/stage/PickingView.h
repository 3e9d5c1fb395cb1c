#pragma once

#include "widgets/stage/StageView.h"

namespace katascope {

/// A stage on which a click asks for the step that the slide names there.
class PickingView : public StageView {
  Q_OBJECT

public:
  explicit PickingView(QWidget* parent = nullptr) : StageView(parent) { setMouseTracking(true); }

  virtual std::optional<Step> stepAt(QPointF point) const;

signals:
  void stepPicked(katascope::Step step);

protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
};

} // namespace katascope
