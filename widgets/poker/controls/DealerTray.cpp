#include "widgets/poker/controls/DealerTray.h"

#include "core/kata/Text.h"
#include "core/poker/Wording.h"
#include "widgets/controls/ChoiceBox.h"
#include "widgets/controls/Roles.h"
#include "widgets/poker/controls/CardPicker.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <ranges>

namespace katascope {

using namespace poker;

DealerTray::DealerTray(QWidget* parent)
    : QWidget(parent), category_(new ChoiceBox), target_(new ChoiceBox), picker_(new CardPicker),
      refusal_(plainLabel({}, Role::Bad)) {
  category_->setAccessibleName(tr("Category to deal"));
  category_->setMinimumContentsLength(10);
  category_->addItem(tr("Any hand"));
  for (const Category category : allCategories | std::views::reverse) {
    category_->addItem(QString::fromStdString(capitalised(nameOf(category))), indexOf(category));
  }
  auto* dealButton = pushButton(tr("Deal"));
  dealButton->setToolTip(tr("Deal at random (Ctrl+D)"));
  auto* pickButton = pushButton(tr("Pick cards"));
  pickButton->setCheckable(true);
  QWidget* picking = makePickingControls();

  auto* row = new QHBoxLayout;
  row->addWidget(pickButton);
  row->addWidget(dealButton);
  row->addWidget(category_);
  row->addWidget(picking);
  row->addStretch();
  // The tray grows upwards, so the buttons come last and stay under the pointer.
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->addWidget(refusal_);
  column->addWidget(picker_);
  column->addLayout(row);
  refusal_->hide();
  for (QWidget* part : std::initializer_list<QWidget*>{dealButton, category_}) {
    connect(pickButton, &QPushButton::toggled, part, &QWidget::setHidden);
  }
  for (QWidget* part : std::initializer_list<QWidget*>{picking, picker_}) {
    part->hide();
    connect(pickButton, &QPushButton::toggled, part, &QWidget::setVisible);
  }

  connect(pickButton, &QPushButton::toggled, refusal_, &QWidget::hide);
  connect(dealButton, &QPushButton::clicked, this, &DealerTray::deal);
  connect(category_, &QComboBox::activated, this, &DealerTray::deal);
  connect(picker_, &CardPicker::cardPicked, this, [this](Card card) {
    const QVariant seat = target_->currentData();
    emit cardToggled(card, {seat.isValid() ? std::optional(seat.toInt()) : std::nullopt});
  });
}

QWidget* DealerTray::makePickingControls() {
  target_->setAccessibleName(tr("Add cards to"));
  target_->setMinimumContentsLength(7);
  auto* clear = pushButton(tr("Clear"));
  connect(clear, &QPushButton::clicked, this, &DealerTray::clearAsked);
  auto* label = plainLabel(tr("Add to"), Role::Note);
  label->setWordWrap(false);
  auto* controls = new QWidget;
  auto* row = new QHBoxLayout(controls);
  row->setContentsMargins({});
  row->addWidget(label);
  row->addWidget(target_);
  row->addWidget(clear);
  return controls;
}

// The seat stays chosen, so "New hand" turns into the hand that its first card has started.
void DealerTray::setDraft(const Deal& deal, Layout layout) {
  const QVariant chosen = target_->count() > 0 ? target_->currentData() : QVariant(0);
  target_->clear();
  for (int seat = 0; seat < deal.size(); ++seat) {
    target_->addItem(QString::fromStdString(deal.hands[seat].name), seat);
  }
  target_->addItem(tr("New hand"), deal.size());
  if (layout != Layout::PlayerPerLine && !deal.hands.empty()) {
    target_->addItem(tr("Board"));
  }
  const int board = target_->count() > deal.size() + 1 ? deal.size() + 1 : 0;
  target_->setCurrentIndex(chosen.isValid() ? std::min(chosen.toInt(), deal.size()) : board);
  picker_->setDeal(deal);
  refusal_->hide();
}

void DealerTray::showRefusal(const QString& why) {
  refusal_->setText(why);
  refusal_->show();
}

void DealerTray::deal() {
  const QVariant chosen = category_->currentData();
  emit dealAsked(chosen.isValid() ? std::optional(allCategories.at(chosen.toInt())) : std::nullopt);
}

} // namespace katascope
