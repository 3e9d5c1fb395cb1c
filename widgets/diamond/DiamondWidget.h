#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/DiamondScene.h"
#include "widgets/kata/KataWidget.h"

namespace katascope {

/// Builds the diamond row by row. Pointing at a row explains it, a click goes to its step, and a
/// letter key picks that letter.
class DiamondWidget : public KataWidget {
  Q_OBJECT

public:
  explicit DiamondWidget(QWidget* parent = nullptr);

  QRectF rowRect(int row) const;

public slots:
  void showTrace(const katascope::diamond::Trace& trace,
                 std::shared_ptr<const katascope::Narrator> narrator, bool mirrors);

signals:
  void letterPicked(katascope::diamond::Letter letter);

protected:
  void mouseMoveEvent(QMouseEvent* event) override;
  std::optional<Step> stepAt(QPointF point) const override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  PlacedRows rows() const;
  std::optional<int> rowAt(QPointF point) const;
  void pointAt(std::optional<int> row);
  void showScene();

  std::optional<diamond::Trace> trace_;
  std::shared_ptr<const Narrator> narrator_;
  bool mirrors_ = false;
  std::optional<int> pointedRow_;
};

} // namespace katascope
