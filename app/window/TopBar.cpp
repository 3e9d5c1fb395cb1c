#include "app/window/TopBar.h"

#include "app/window/Modes.h"
#include "app/window/PageStack.h"
#include "widgets/controls/ActionButtons.h"
#include "widgets/controls/Layouts.h"
#include "widgets/controls/TabRow.h"

#include <QPushButton>

namespace katascope {

TopBar::TopBar(PageStack& pages, QWidget* parent)
    : QWidget(parent), buttons_(Row{Stretch()}.widget()) {
  QStringList kataTitles;
  for (const Kata& kata : allKatas()) {
    kataTitles << kata.info.title;
  }
  QStringList modeTitles;
  for (const Mode& mode : allModes()) {
    modeTitles << mode.title;
  }
  auto* katas = new TabRow(kataTitles);
  auto* modes = new TabRow(modeTitles);
  setRole(*modes, Role::Well);
  connect(katas, &TabRow::chosen, this, [&pages](int kata) { pages.turnTo(kata, pages.mode()); });
  connect(modes, &TabRow::chosen, this, [&pages](int mode) { pages.turnTo(pages.kata(), mode); });
  connect(&pages, &PageStack::turned, this, [&pages, katas, modes] {
    katas->setCurrent(pages.kata());
    modes->setCurrent(pages.mode());
  });
  katas_ = katas;
  modes_ = modes;
  // Equal stretch at both sides keeps the modes in the middle.
  row_ = Row{grow({katas, Qt::AlignLeft}), modes, grow(buttons_)}.fill(*this);
  // Or the window could be no narrower than the one row.
  setMinimumWidth(380);
}

QWidget* TopBar::addButton(QAction* action, Role role) {
  QPushButton* button = wideButtonFor(action, role);
  buttons_->layout()->addWidget(button);
  return button;
}

void TopBar::resizeEvent(QResizeEvent* /*event*/) {
  constexpr int forButtons = 290;
  const int forSwitches = katas_->sizeHint().width() + modes_->sizeHint().width() + 12;
  row_->setDirection(width() < forSwitches ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
  buttons_->setVisible(width() >= forSwitches + forButtons);
}

} // namespace katascope
