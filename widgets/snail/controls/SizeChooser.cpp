#include "widgets/snail/controls/SizeChooser.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace katascope {
namespace {

constexpr int longestSide = 4000;

} // namespace

SizeChooser::SizeChooser(QWidget* parent)
    : QWidget(parent), rows_(new QSpinBox), columns_(new QSpinBox) {
  rows_->setAccessibleName(tr("Rows"));
  columns_->setAccessibleName(tr("Columns"));
  for (QSpinBox* side : {rows_, columns_}) {
    side->setRange(0, longestSide);
    side->setKeyboardTracking(false);
    side->setToolTip(side->accessibleName());
    connect(side, &QSpinBox::valueChanged, this, &SizeChooser::choose);
  }
  auto* sides = new QWidget;
  auto* row = new QHBoxLayout(sides);
  row->setContentsMargins({});
  row->addWidget(rows_, 1);
  row->addWidget(plainLabel(QStringLiteral("×")));
  row->addWidget(columns_, 1);

  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(4);
  addField(*column, tr("Size"), sides);
}

void SizeChooser::showSize(snail::Size size, bool squareOnly) {
  squareOnly_ = squareOnly;
  for (const auto& [side, length] :
       {std::pair(rows_, size.rows), std::pair(columns_, size.columns)}) {
    const QSignalBlocker quiet(side);
    side->setMaximum(std::max(longestSide, length));
    side->setValue(length);
  }
}

void SizeChooser::choose(int changedSide) {
  const bool together = squareOnly_ || rows_->value() == 0 || columns_->value() == 0;
  emit sizeChosen(together ? snail::Size{changedSide, changedSide}
                           : snail::Size{rows_->value(), columns_->value()});
}

} // namespace katascope
