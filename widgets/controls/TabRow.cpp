#include "widgets/controls/TabRow.h"

#include "widgets/controls/Roles.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace katascope {

TabRow::TabRow(const QStringList& titles, QWidget* parent) : QFrame(parent) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins(2, 2, 2, 2);
  row->setSpacing(2);
  for (const QString& title : titles) {
    QPushButton* tab = pushButton(title, Role::Tab);
    tab->setCheckable(true);
    group_.addButton(tab, row->count());
    row->addWidget(tab);
  }
  connect(&group_, &QButtonGroup::idClicked, this, &TabRow::chosen);
}

void TabRow::setCurrent(int index) {
  group_.button(index)->setChecked(true);
}

} // namespace katascope
