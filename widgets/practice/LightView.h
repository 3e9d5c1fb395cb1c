#pragma once

#include "widgets/stage/StageView.h"

namespace katascope {

/// A stage on which the small lights of a LightSlide can be clicked.
class LightView : public StageView {
  Q_OBJECT

public:
  explicit LightView(QWidget* parent = nullptr);

signals:
  void runPicked(katascope::Step step);

protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;

private:
  /// With its heading.
  std::optional<std::pair<Step, QString>> runAt(QPointF point) const;
};

} // namespace katascope
