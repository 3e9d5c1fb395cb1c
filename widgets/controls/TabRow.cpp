#include "widgets/controls/TabRow.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QPushButton>

namespace katascope {

TabRow::TabRow(const QStringList& titles, QWidget* parent) : QFrame(parent) {
  QBoxLayout* row = Row({}).spacing(2).margins({2, 2, 2, 2}).fill(*this);
  for (const QString& title : titles) {
    QPushButton* tab = pushButton(title, Role::Tab);
    tab->setCheckable(true);
    group_.addButton(tab, row->count());
    row->addWidget(tab);
  }
  connect(&group_, &QButtonGroup::buttonToggled, this, [this] {
    for (QAbstractButton* tab : group_.buttons()) {
      tab->setFocusPolicy(tab->isChecked() ? Qt::TabFocus : Qt::NoFocus);
    }
  });
  connect(&group_, &QButtonGroup::idClicked, this, &TabRow::chosen);
}

void TabRow::setCurrent(int index) {
  group_.button(index)->setChecked(true);
}

} // namespace katascope
