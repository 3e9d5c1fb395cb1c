#include "widgets/snail/controls/SnailTray.h"

#include "widgets/controls/Roles.h"

#include <QAction>
#include <QHBoxLayout>
#include <QPushButton>

namespace katascope {

SnailTray::SnailTray(const SnailWidget::Commands& commands, QWidget* parent) : QWidget(parent) {
  auto* row = new QHBoxLayout(this);
  row->setContentsMargins({});
  row->setSpacing(6);
  const auto add = [row](QAction* action, const QString& label) {
    QPushButton* button = pushButton(label);
    button->setAccessibleName(action->iconText());
    button->setToolTip(tr("%1 (%2)").arg(action->iconText(),
                                         action->shortcut().toString(QKeySequence::NativeText)));
    button->setCheckable(action->isCheckable());
    const auto mirror = [action, button] {
      button->setEnabled(action->isEnabled());
      button->setChecked(action->isChecked());
    };
    mirror();
    connect(action, &QAction::changed, button, mirror);
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    row->addWidget(button);
  };
  add(commands.previousTurn, tr("Previous turn"));
  add(commands.nextTurn, tr("Next turn"));
  add(commands.editCell, tr("Edit cell"));
  row->addStretch();
  add(commands.zoomOut, tr("−"));
  add(commands.zoomIn, tr("+"));
  add(commands.fit, tr("Fit"));
  add(commands.follow, tr("Follow"));
}

} // namespace katascope
