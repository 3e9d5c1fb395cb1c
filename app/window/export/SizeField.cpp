#include "app/window/export/SizeField.h"

#include "app/export/Limits.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace katascope {

SizeField::SizeField(QWidget* parent)
    : QWidget(parent), presets_(new ChoiceBox), width_(new QSpinBox), height_(new QSpinBox) {
  presets_->setAccessibleName(tr("Size"));
  presets_->setPlaceholderText(tr("Custom"));
  presets_->addItem(tr("Small, for a README"), QSize(960, 540));
  presets_->addItem(tr("720p"), QSize(1280, 720));
  presets_->addItem(tr("1080p"), QSize(1920, 1080));
  presets_->addItem(tr("4K"), QSize(3840, 2160));
  presets_->addItem(tr("4:3, for older projectors"), QSize(1440, 1080));
  connect(presets_, &QComboBox::activated, this,
          [this] { setValue(presets_->currentData().toSize()); });

  width_->setAccessibleName(tr("Width"));
  width_->setRange(1, largestExport.width());
  height_->setAccessibleName(tr("Height"));
  height_->setRange(1, largestExport.height());
  for (QSpinBox* side : {width_, height_}) {
    connect(side, &QSpinBox::valueChanged, this, [this] {
      presets_->setCurrentIndex(presets_->findData(value()));
      emit changed();
    });
  }

  auto* grid = new QGridLayout(this);
  grid->setContentsMargins({});
  grid->addWidget(presets_, 0, 0, 1, 3);
  grid->addWidget(width_, 1, 0);
  grid->addWidget(plainLabel(QStringLiteral("×"), Role::Note), 1, 1);
  grid->addWidget(height_, 1, 2);
  grid->setColumnStretch(0, 1);
  grid->setColumnStretch(2, 1);
}

QSize SizeField::value() const {
  return {width_->value(), height_->value()};
}

void SizeField::setValue(QSize size) {
  width_->setValue(size.width());
  height_->setValue(size.height());
}

} // namespace katascope
