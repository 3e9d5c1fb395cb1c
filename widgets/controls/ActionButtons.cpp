#include "widgets/controls/ActionButtons.h"

#include "widgets/controls/Roles.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QPushButton>
#include <QUndoStack>

namespace katascope {

QPushButton* buttonFor(QAction* action, const QString& text) {
  QPushButton* button = pushButton(text);
  button->setStyleSheet(QStringLiteral("QPushButton { padding: 5px 6px; }"));
  const auto follow = [button, action] {
    button->setAccessibleName(action->iconText());
    button->setToolTip(action->iconText() + QStringLiteral("   ") +
                       action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
  };
  follow();
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::changed, button, follow);
  return button;
}

QPushButton* wideButtonFor(QAction* action, Role role) {
  QPushButton* button = pushButton({}, role);
  const auto follow = [button, action] {
    button->setText(action->iconText());
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    button->setEnabled(action->isEnabled());
    button->setCheckable(action->isCheckable());
    button->setChecked(action->isChecked());
  };
  follow();
  QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
  QObject::connect(action, &QAction::changed, button, follow);
  return button;
}

QHBoxLayout* buttonRow(const QList<QAction*>& actions) {
  auto* row = new QHBoxLayout;
  for (QAction* action : actions) {
    row->addWidget(buttonFor(action, action->iconText()));
  }
  return row;
}

bool undoesOrRedoes(const QEvent& event, QUndoStack& history) {
  if (event.type() != QEvent::KeyPress) {
    return false;
  }
  const auto& key = dynamic_cast<const QKeyEvent&>(event);
  if (key.matches(QKeySequence::Undo)) {
    history.undo();
    return true;
  }
  if (key.matches(QKeySequence::Redo) || key.keyCombination() == (Qt::CTRL | Qt::Key_Y)) {
    history.redo();
    return true;
  }
  return false;
}

} // namespace katascope
