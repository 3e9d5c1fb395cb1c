#include "widgets/controls/TransportBar.h"

#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"
#include "widgets/controls/TransportButton.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSlider>
#include <QStyle>

namespace katascope {
namespace {

/// A click goes straight to that step, where a plain slider would move by a page.
class Scrubber : public QSlider {
public:
  Scrubber() : QSlider(Qt::Horizontal) { setFocusPolicy(Qt::TabFocus); }

protected:
  void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
  void mouseMoveEvent(QMouseEvent* event) override {
    constexpr int handle = 18;
    if (event->buttons().testFlag(Qt::LeftButton)) {
      setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event->pos().x() - handle / 2,
                                               width() - handle));
    }
  }
};

QString groupedDigits(double number) {
  return QLocale(QLocale::English).toString(number, 'f', QLocale::FloatingPointShortest);
}

} // namespace

TransportBar::TransportBar(QWidget* parent)
    : QWidget(parent), play_(new TransportButton), scrubber_(new Scrubber),
      position_(plainLabel({}, Role::Note)), speed_(new ChoiceBox),
      words_([](Step step, Step last) {
        return tr("Step %1 of %2").arg(groupedDigits(step.index), groupedDigits(last.index));
      }) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(6, 0, 0, 0);
  row->setSpacing(2);
  using Symbol = TransportButton::Symbol;
  const auto addButton = [&](Symbol symbol, const QString& name, const QString& key, auto signal) {
    auto* button = symbol == Symbol::Play ? play_ : new TransportButton;
    button->setSymbol(symbol, name, key);
    connect(button, &QAbstractButton::clicked, this, signal);
    row->addWidget(button);
  };
  addButton(Symbol::First, tr("First"), tr("Home"), &TransportBar::firstRequested);
  addButton(Symbol::Back, tr("Back"), tr("Left"), &TransportBar::backRequested);
  addButton(Symbol::Play, tr("Play"), tr("Space"), &TransportBar::toggleRequested);
  addButton(Symbol::Forward, tr("Forward"), tr("Right"), &TransportBar::forwardRequested);
  addButton(Symbol::Last, tr("Last"), tr("End"), &TransportBar::lastRequested);

  scrubber_->setAccessibleName(tr("Position"));
  scrubber_->setMinimumWidth(60);
  position_->setWordWrap(false);
  position_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  speed_->setAccessibleName(tr("Speed"));
  speed_->setToolTip(tr("Speed ([ and ])"));
  speed_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  for (QWidget* part : std::initializer_list<QWidget*>{scrubber_, position_, speed_}) {
    row->addSpacing(12);
    row->addWidget(part, part == scrubber_ ? 1 : 0);
  }
  connect(scrubber_, &QSlider::valueChanged, this,
          [this](int value) { emit stepRequested(Step(value)); });
  connect(speed_, &QComboBox::activated, this,
          [this] { emit speedRequested(speed_->currentData().toDouble()); });
}

QSize TransportBar::minimumSizeHint() const {
  const int forSpeed = speed_->isHidden() ? 0 : speed_->sizeHint().width();
  return QWidget::minimumSizeHint() - QSize(forSpeed, 0);
}

// Beside an editor the speed gives way. Its keys still work.
void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
  speed_->setVisible(width() >= minimumSizeHint().width() + speed_->sizeHint().width() + 4);
}

void TransportBar::setPositionWords(PositionWords words) {
  words_ = std::move(words);
  setRange({Step(scrubber_->minimum()), Step(scrubber_->maximum())});
}

void TransportBar::setRange(StepRange range) {
  const QSignalBlocker quiet(scrubber_);
  scrubber_->setRange(range.first.index, range.last.index);
  scrubber_->setPageStep(std::max(1, range.count() / 10));
  // The label keeps one width, or the scrubber would shift under the mouse.
  QString widest = std::ranges::max(words_(range.last, range.last),
                                    words_(range.last.previous(), range.last), {}, &QString::size);
  std::ranges::replace_if(
      widest, [](QChar c) { return c.isDigit(); }, u'0');
  position_->setFixedWidth(position_->fontMetrics().horizontalAdvance(widest) + 8);
  setMoment({Step(scrubber_->value())});
}

void TransportBar::setMoment(Moment moment) {
  const QSignalBlocker quiet(scrubber_);
  scrubber_->setValue(moment.step.index);
  position_->setText(words_(moment.step, Step(scrubber_->maximum())));
}

void TransportBar::setPlaying(bool playing) {
  using Symbol = TransportButton::Symbol;
  play_->setSymbol(playing ? Symbol::Pause : Symbol::Play, playing ? tr("Pause") : tr("Play"),
                   tr("Space"));
}

void TransportBar::setSpeeds(const std::vector<double>& offered, double current) {
  speed_->clear();
  for (const double speed : offered) {
    speed_->addItem(groupedDigits(speed) + u'×', speed);
  }
  speed_->setCurrentIndex(speed_->findData(current));
}

} // namespace katascope
