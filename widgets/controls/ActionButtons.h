#pragma once

#include "widgets/controls/Roles.h"

#include <QList>
#include <QString>

class QAction;
class QEvent;
class QHBoxLayout;
class QPushButton;
class QUndoStack;

namespace katascope {

/// A narrow button that follows its action, and has the action's name and key as its tip.
QPushButton* buttonFor(QAction* action, const QString& text);

/// A button of the usual width, which also follows the action's words and check.
QPushButton* wideButtonFor(QAction* action, Role role = Role::Plain);

/// A button for each, under the action's own name.
QHBoxLayout* buttonRow(const QList<QAction*>& actions);

/// If the event is the usual key for undo or for redo, does that and says so.
bool undoesOrRedoes(const QEvent& event, QUndoStack& history);

} // namespace katascope
