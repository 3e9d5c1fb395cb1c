#include "widgets/controls/TabRow.h"

#include "widgets/controls/Layouts.h"
#include "widgets/controls/Roles.h"

#include <QAccessibleWidget>
#include <QPushButton>

namespace katascope {

namespace {

/// Qt would call a button that stays down a check box.
class AccessibleTab final : public QAccessibleWidget {
public:
  explicit AccessibleTab(QPushButton* tab)
      : QAccessibleWidget(tab, QAccessible::PageTab), tab_(tab) {}

  QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Name ? tab_->text().remove(u'&') : QAccessibleWidget::text(kind);
  }

  QAccessible::State state() const override {
    QAccessible::State state = QAccessibleWidget::state();
    state.selectable = true;
    state.selected = tab_->isChecked();
    return state;
  }

  QStringList actionNames() const override { return {pressAction()}; }
  void doAction(const QString& /*name*/) override { tab_->click(); }

private:
  QPushButton* tab_;
};

QAccessibleInterface* accessibleOfTabs(const QString& /*className*/, QObject* object) {
  if (auto* row = qobject_cast<TabRow*>(object)) {
    return new QAccessibleWidget(row, QAccessible::PageTabList);
  }
  auto* tab = qobject_cast<QPushButton*>(object);
  return tab != nullptr && qobject_cast<TabRow*>(tab->parent()) != nullptr ? new AccessibleTab(tab)
                                                                           : nullptr;
}

} // namespace

TabRow::TabRow(const QStringList& titles, QWidget* parent) : QFrame(parent) {
  QAccessible::installFactory(accessibleOfTabs);
  QBoxLayout* row = Row({}).spacing(2).margins({2, 2, 2, 2}).fill(*this);
  for (const QString& title : titles) {
    auto* tab = new QPushButton(title, this);
    tab->setFocusPolicy(Qt::TabFocus);
    setRole(*tab, Role::Tab);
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
