#include "app/window/export/RangeField.h"

#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace katascope {
namespace {

/// In the order of Span.
QStringList spanTitles(ExportSource::Kind kind) {
  if (kind == ExportSource::Kind::Kata) {
    return {RangeField::tr("This step"), RangeField::tr("Every step"),
            RangeField::tr("Some steps")};
  }
  if (kind == ExportSource::Kind::Story) {
    return {RangeField::tr("This chapter"), RangeField::tr("Every chapter"),
            RangeField::tr("Some chapters")};
  }
  return {RangeField::tr("First slide"), RangeField::tr("Every slide"),
          RangeField::tr("Some slides")};
}

} // namespace

RangeField::RangeField(QWidget* parent)
    : QWidget(parent), span_(new ChoiceBox), from_(new QSpinBox), to_(new QSpinBox) {
  span_->setAccessibleName(tr("Range"));
  from_->setAccessibleName(tr("From"));
  to_->setAccessibleName(tr("To"));
  connect(span_, &QComboBox::activated, this, [this] { setSpan(span()); });
  for (QSpinBox* end : {from_, to_}) {
    // Or the 1 of a typed 12 would drag the other end down with it.
    end->setKeyboardTracking(false);
    connect(end, &QSpinBox::valueChanged, this, [this, end] { followEdit(end); });
  }

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->addWidget(span_, 0, 0, 1, 3);
  grid->addWidget(from_, 1, 0);
  grid->addWidget(plainLabel(tr("to"), Role::Note), 1, 1);
  grid->addWidget(to_, 1, 2);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(2, 1);
}

void RangeField::setOffer(const ExportOffer& offer) {
  const Span kept = span();
  all_ = {Step(0), Step(std::max(0, offer.count - 1))};
  current_ = std::clamp(offer.current, all_.first, all_.last);
  firstNumber_ = offer.source.firstNumber();
  span_->clear();
  span_->addItems(spanTitles(offer.source.kind));
  for (QSpinBox* end : {from_, to_}) {
    const QSignalBlocker quiet(end);
    end->setRange(firstNumber_, firstNumber_ + all_.last.index);
  }
  showRange(all_);
  setSpan(kept);
}

RangeField::Span RangeField::span() const {
  return static_cast<Span>(std::max(0, span_->currentIndex()));
}

void RangeField::setSpan(Span span) {
  span_->setCurrentIndex(static_cast<int>(span));
  if (span != Span::Some) {
    showRange(span == Span::All ? all_ : StepRange{current_, current_});
  }
  emit changed();
}

StepRange RangeField::value() const {
  return {Step(from_->value() - firstNumber_), Step(to_->value() - firstNumber_)};
}

void RangeField::showRange(StepRange range) {
  const QSignalBlocker quietFrom(from_);
  const QSignalBlocker quietTo(to_);
  from_->setValue(range.first.index + firstNumber_);
  to_->setValue(range.last.index + firstNumber_);
}

void RangeField::followEdit(const QSpinBox* edited) {
  if (from_->value() > to_->value()) {
    const Step both(edited->value() - firstNumber_);
    showRange({both, both});
  }
  setSpan(Span::Some);
}

} // namespace katascope
