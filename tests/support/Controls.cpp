#include "tests/support/Controls.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTimer>

namespace katascope::test {
namespace {

QWidget* keyboardTarget() {
  QWidget* focused = QApplication::focusWidget();
  return focused ? focused : QApplication::activeWindow();
}

/// With no window manager, nothing else takes the keyboard from a popup that has closed.
void returnKeyboard(const QWidget& window) {
  QCoreApplication::processEvents();
  const QWidget* active = QApplication::activeWindow();
  if (window.isVisible() && (!active || !active->isVisible())) {
    openWindow(*window.window());
  }
}

QAction* entryOf(const QWidget& menu, const QString& title) {
  for (QAction* action : menu.actions()) {
    if (action->text().remove(u'&') == title) {
      return action;
    }
  }
  throw std::runtime_error("No menu entry is named " + title.toStdString());
}

} // namespace

void openWindow(QWidget& window) {
  window.show();
  window.activateWindow();
  if (!QTest::qWaitFor([&] { return QApplication::activeWindow() == &window; })) {
    throw std::runtime_error("The window did not become active");
  }
}

void click(const QWidget& window, const QString& button) {
  QTest::mouseClick(&control<QAbstractButton>(window, button), Qt::LeftButton);
}

void press(QKeyCombination key) {
  QTest::keyClick(keyboardTarget(), key.key(), key.keyboardModifiers());
}

void type(const QString& text) {
  for (const QChar character : text) {
    if (character == u'\n') {
      press(Qt::Key_Return);
    } else if (character.unicode() < 0x7F) {
      QTest::keyClick(keyboardTarget(), character.toLatin1());
    } else {
      QTest::sendKeyEvent(QTest::Click, keyboardTarget(), Qt::Key_unknown, character, {});
    }
  }
}

void choose(const QWidget& window, const QString& box, const QString& item) {
  auto& combo = control<QComboBox>(window, box);
  if (combo.findText(item) < 0) {
    throw std::runtime_error("No item is named " + item.toStdString());
  }
  QTest::mouseClick(&combo, Qt::LeftButton);
  QAbstractItemView* list = combo.view();
  const QModelIndex index = combo.model()->index(combo.findText(item), 0);
  list->scrollTo(index);
  // The list ignores a release that follows its opening at once, unless the mouse has travelled.
  const QPoint target = list->visualRect(index).center();
  QTest::mousePress(list->viewport(), Qt::LeftButton, {}, target + QPoint(30, 0));
  QTest::mouseMove(list->viewport(), target - QPoint(30, 0));
  QTest::mouseMove(list->viewport(), target);
  QTest::mouseRelease(list->viewport(), Qt::LeftButton, {}, target);
  returnKeyboard(window);
}

void clickEntry(QMenu& menu, QAction* entry) {
  // From Qt 6.7 on, a menu takes no click until the mouse has travelled in it.
  const QPoint middle = menu.actionGeometry(entry).center();
  for (int left = 8; left >= 0; --left) {
    const QPoint at = middle - QPoint(left, 0);
    QMouseEvent move(QEvent::MouseMove, at, menu.mapToGlobal(at), {}, {}, {});
    QApplication::sendEvent(&menu, &move);
  }
  QTest::mouseClick(&menu, Qt::LeftButton, {}, middle);
}

void chooseFromButton(const QWidget& window, const QString& button, const QStringList& path) {
  QMenu* menu = control<QPushButton>(window, button).menu();
  // The click returns only once the menu has closed.
  QTimer::singleShot(0, menu, [menu, path]() mutable {
    for (const QString& title : path) {
      QAction* entry = entryOf(*menu, title);
      clickEntry(*menu, entry);
      menu = entry->menu();
    }
  });
  click(window, button);
  returnKeyboard(window);
}

void chooseFromMenu(const QWidget& window, const QStringList& path) {
  auto& bar = control<QMenuBar>(window);
  QAction* entry = entryOf(bar, path.front());
  QTest::mouseClick(&bar, Qt::LeftButton, {}, bar.actionGeometry(entry).center());
  for (const QString& title : path.mid(1)) {
    QMenu* menu = entry->menu();
    if (!QTest::qWaitFor([menu] { return menu->isVisible(); })) {
      throw std::runtime_error("A menu did not open on the way to " + title.toStdString());
    }
    entry = entryOf(*menu, title);
    clickEntry(*menu, entry);
  }
  returnKeyboard(window);
}

QString labelsOf(const QWidget& window) {
  QStringList texts;
  for (const QLabel* label : window.findChildren<QLabel*>()) {
    if (label->isVisible()) {
      texts << label->text();
    }
  }
  return texts.join(u'\n');
}

} // namespace katascope::test
