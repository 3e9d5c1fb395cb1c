#pragma once

#include <QString>

class QLabel;
class QProgressBar;
class QPushButton;
class QWidget;

namespace katascope {

/// The variants of a control's look in resources/style.qss.
enum class Role { Plain, Heading, Note, Good, Warning, Bad, Notice, Primary, Tab, Well, Title };

void setRole(QWidget& widget, Role role);

/// Wraps its text, and never takes it for markup.
QLabel* plainLabel(const QString& text, Role role = Role::Plain);

/// A thin bar with no text.
QProgressBar* progressLine();

/// A click leaves the focus where it was, so the keys go on driving the stage.
QPushButton* pushButton(const QString& text, Role role = Role::Plain);

/// For a tooltip, which would otherwise guess whether users' text is markup.
QString plainToolTip(const QString& text);
/// A screen reader, which would get that markup, gets the text.
void setPlainToolTip(QWidget& widget, const QString& text);

/// For a button or a menu entry, which would otherwise take users' & for a key.
QString plainButtonText(QString text);

/// A modal message that does not block the caller.
void showProblem(QWidget* parent, const QString& message);

} // namespace katascope
