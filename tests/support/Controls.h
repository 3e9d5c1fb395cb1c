#pragma once

#include <QAbstractButton>
#include <QMenu>
#include <QTest>
#include <QWidget>

#include <stdexcept>

namespace katascope::test {

/// The visible control that a user would know by this name: its accessible name, or a button's
/// text. An empty name matches any. Throws, failing the test, if there is none.
template <typename Control = QWidget>
Control& control(const QWidget& window, const QString& name = {}) {
  for (Control* found : window.findChildren<Control*>()) {
    const auto* button = qobject_cast<QAbstractButton*>(found);
    const bool named = name.isEmpty() || found->accessibleName() == name ||
                       (button && button->text().remove(u'&') == name);
    if (named && found->isVisible()) {
      return *found;
    }
  }
  throw std::runtime_error("No visible control is named " + name.toStdString());
}

/// Shows the window and waits until it has the keyboard.
void openWindow(QWidget& window);

void click(const QWidget& window, const QString& button);
/// To whichever widget has the focus, as a keyboard would.
void press(QKeyCombination key);
void type(const QString& text);
/// Opens the combo box and clicks the item.
void choose(const QWidget& window, const QString& box, const QString& item);
/// Opens the menu of a button, and clicks through it.
void chooseFromButton(const QWidget& window, const QString& button, const QStringList& path);
/// Clicks through the menu bar: {"View", "Theme", "Dark"}.
void chooseFromMenu(const QWidget& window, const QStringList& path);
void clickEntry(QMenu& menu, QAction* entry);

/// The text of every visible label, a line each.
QString labelsOf(const QWidget& window);

} // namespace katascope::test
