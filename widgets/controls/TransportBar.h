#pragma once

#include "core/kata/Step.h"

#include <QWidget>

#include <functional>
#include <vector>

class QComboBox;
class QLabel;
class QSlider;

namespace katascope {

class TransportButton;

/// First, back, play or pause, forward, last, a scrubber and the speed. It only asks and shows.
class TransportBar : public QWidget {
  Q_OBJECT

public:
  /// Words a position, given the last step.
  using PositionWords = std::function<QString(Step step, Step last)>;

  explicit TransportBar(QWidget* parent = nullptr);

  /// By default "Step 3 of 9".
  void setPositionWords(PositionWords words);

  QSize minimumSizeHint() const override;

public slots:
  void setRange(katascope::StepRange range);
  void setMoment(katascope::Moment moment);
  void setPlaying(bool playing);
  void setSpeeds(const std::vector<double>& offered, double current);

signals:
  void firstRequested();
  void backRequested();
  void toggleRequested();
  void forwardRequested();
  void lastRequested();
  void stepRequested(katascope::Step step);
  void speedRequested(double speed);

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  TransportButton* play_;
  QSlider* scrubber_;
  QLabel* position_;
  QComboBox* speed_;
  PositionWords words_;
};

} // namespace katascope
