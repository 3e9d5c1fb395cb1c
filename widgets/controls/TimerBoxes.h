#pragma once

#include "core/kata/Timer.h"

#include <QWidget>

class QDoubleSpinBox;

namespace katascope {

/// A timer's minutes, and those of a turn. Either may be none.
class TimerBoxes : public QWidget {
  Q_OBJECT

public:
  explicit TimerBoxes(QWidget* parent = nullptr);

  const std::optional<Timer>& timer() const { return timer_; }
  void setTimer(const std::optional<Timer>& timer);

signals:
  void edited();

private:
  std::optional<Timer> timer_;
  QDoubleSpinBox* minutes_;
  QDoubleSpinBox* turn_;
};

} // namespace katascope
