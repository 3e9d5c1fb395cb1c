#include "widgets/controls/TimerBoxes.h"

#include "widgets/controls/Layouts.h"

#include <QDoubleSpinBox>
#include <QLineEdit>

namespace katascope {
namespace {

/// Whole minutes have no decimals.
class MinutesBox : public QDoubleSpinBox {
public:
  MinutesBox(const QString& name, const QString& none, const QString& suffix) {
    setAccessibleName(name);
    setToolTip(name);
    setRange(0, Timer::mostMinutes);
    setSpecialValueText(none);
    setSuffix(suffix);
    setKeyboardTracking(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMinimumWidth(104);
  }

  QString textFromValue(double value) const override {
    return locale().toString(value, 'g', 6).remove(locale().groupSeparator());
  }
};

} // namespace

TimerBoxes::TimerBoxes(QWidget* parent)
    : QWidget(parent), minutes_(new MinutesBox(tr("Timer"), tr("No timer"), tr(" min"))),
      turn_(new MinutesBox(tr("Turn"), tr("No turns"), tr(" a turn"))) {
  Row{grow(minutes_), grow(turn_)}.fill(*this);
  for (QDoubleSpinBox* box : {minutes_, turn_}) {
    connect(box, &QDoubleSpinBox::valueChanged, this, [this] {
      const auto turn = turn_->value() > 0 ? std::optional(turn_->value()) : std::nullopt;
      setTimer(minutes_->value() > 0 ? std::optional(Timer{minutes_->value(), turn})
                                     : std::nullopt);
      emit edited();
    });
  }
  // Or Tab would pass it by, before what is typed has counted.
  connect(minutes_->findChild<QLineEdit*>(), &QLineEdit::textEdited, this,
          [this] { turn_->setEnabled(true); });
  turn_->setEnabled(false);
}

void TimerBoxes::setTimer(const std::optional<Timer>& timer) {
  if (std::exchange(timer_, timer) == timer) {
    return;
  }
  const QSignalBlocker quietMinutes(minutes_);
  const QSignalBlocker quietTurn(turn_);
  minutes_->setValue(timer.value_or(Timer()).minutes);
  turn_->setValue(timer.value_or(Timer()).turn.value_or(0));
  turn_->setEnabled(timer.has_value());
}

} // namespace katascope
