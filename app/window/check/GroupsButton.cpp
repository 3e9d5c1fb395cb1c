#include "app/window/check/GroupsButton.h"

#include "app/window/check/RunPanel.h"
#include "widgets/controls/Roles.h"

#include <QMenu>

namespace katascope {

GroupsButton::GroupsButton(CheckModel& model, QWidget* parent)
    : QPushButton(parent), model_(model) {
  setMenu(new QMenu(this));
  connect(menu(), &QMenu::aboutToShow, this, &GroupsButton::fillMenu);
  connect(&model, &CheckModel::changed, this, &GroupsButton::showCount);
  showCount();
}

void GroupsButton::fillMenu() {
  qDeleteAll(menu()->findChildren<QMenu*>());
  menu()->clear();
  menu()->addAction(tr("&All Groups"), this, [this] { skip({}); });
  QMenu* only = menu()->addMenu(tr("&Only"));
  menu()->addSeparator();
  check::GroupTitles all;
  for (const check::Report::Group& group : model_.report()->groups) {
    all.insert(group.title);
  }
  for (const check::Report::Group& group : model_.report()->groups) {
    const QString title = plainButtonText(QString::fromStdString(group.title));
    check::GroupTitles others = all;
    others.erase(group.title);
    only->addAction(title, this, [this, others] { skip(others); });

    check::GroupTitles toggled = model_.setup().settings.skipped;
    const bool isRun = toggled.insert(group.title).second;
    if (!isRun) {
      toggled.erase(group.title);
    }
    QAction* action = menu()->addAction(title, this, [this, toggled] { skip(toggled); });
    action->setCheckable(true);
    action->setChecked(isRun);
  }
}

void GroupsButton::showCount() {
  const check::Report& report = *model_.report();
  const auto run = std::ranges::count_if(report.groups, [&](const check::Report::Group& group) {
    return !report.cases[group.first].skipped;
  });
  setText(run == std::ssize(report.groups)
              ? tr("All %1 groups").arg(run)
              : tr("%1 of %2 groups").arg(run).arg(report.groups.size()));
}

void GroupsButton::skip(const check::GroupTitles& skipped) {
  changeSetup(model_, [&](CheckSetup& setup) { setup.settings.skipped = skipped; });
}

} // namespace katascope
