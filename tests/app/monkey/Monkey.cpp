#include "tests/app/monkey/Monkey.h"

#include "app/katas/Kata.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QTest>
#include <QThread>

namespace katascope::test {
namespace {

void leavePopups() {
  while (QWidget* popup = QApplication::activePopupWidget()) {
    popup->close();
  }
}

/// It stays a while in one that cannot write to a place that is typed.
void leaveDialog(bool isBored) {
  QWidget* dialog = QApplication::activeModalWidget();
  if (dialog && (isBored || dialog->inherits("QFileDialog") ||
                 dialog->inherits("katascope::NewPracticeDialog"))) {
    dialog->close();
  }
}

QString nameOf(const QWidget& widget) {
  return QString::fromUtf8(widget.metaObject()->className()) + ' ' + widget.accessibleName();
}

QList<QAction*> commandsIn(const QWidget& menu) {
  QList<QAction*> commands;
  for (QAction* action : menu.actions()) {
    if (action->isEnabled() && !action->isSeparator() && action->iconText() != "Quit") {
      commands << (action->menu() ? commandsIn(*action->menu()) : QList{action});
    }
  }
  return commands;
}

} // namespace

Monkey::Monkey(QWidget& window, std::uint64_t seed)
    : window_(window), random_(seed), pastes_{"",
                                              "<b>&",
                                              "🂡 é\t\r\n",
                                              "[[]]",
                                              "count 1x40",
                                              "spiral 300",
                                              "As Kd\nZx\n2c | 2d",
                                              QString("1 2 3 ").repeated(30'000),
                                              QString(150, 'W') + " 1\n2 3"} {
  for (const Kata& kata : allKatas()) {
    for (const Example& example : kata.info.examples) {
      pastes_ << QString::fromStdString(example.text).remove('/');
    }
  }
  rescue_.callOnTimeout([] {
    leavePopups();
    leaveDialog(QThread::currentThread()->loopLevel() > 0);
  });
  rescue_.start(100);
}

QString Monkey::act() {
  using Deed = QString (Monkey::*)();
  static constexpr auto deeds = std::to_array<Deed>(
      {&Monkey::click, &Monkey::click, &Monkey::click, &Monkey::click, &Monkey::drag,
       &Monkey::scroll, &Monkey::pressKey, &Monkey::pressKey, &Monkey::pressKey, &Monkey::pressKey,
       &Monkey::paste, &Monkey::paste, &Monkey::resize, &Monkey::useMenu});
  const QString done = (this->*oneOf(deeds))();
  // A list or a menu that has opened gets one choice.
  if (QWidget* popup = QApplication::activePopupWidget(); popup && !popup->inherits("QMenu")) {
    QWidget* list = popup->focusWidget() ? popup->focusWidget() : popup;
    QTest::keyClick(list, oneOf(std::array{Qt::Key_Down, Qt::Key_Up, Qt::Key_End}));
    QTest::keyClick(list, Qt::Key_Return);
  }
  leavePopups();
  leaveDialog(random_.below(20) == 0);
  QCoreApplication::processEvents();
  QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
  if (const QWidget* active = QApplication::activeWindow(); !active || !active->isVisible()) {
    QWidget* dialog = QApplication::activeModalWidget();
    (dialog ? dialog : &window_)->activateWindow();
    QCoreApplication::processEvents();
  }
  return done;
}

QWidget& Monkey::frontWindow() const {
  QWidget* dialog = QApplication::activeModalWidget();
  QWidget* active = dialog ? dialog : QApplication::activeWindow();
  return active && active->isVisible() ? *active : window_;
}

QWidget& Monkey::anyControl() {
  QList<QWidget*> controls{&frontWindow()};
  for (QWidget* widget : frontWindow().findChildren<QWidget*>()) {
    const bool usable = widget->focusPolicy() != Qt::NoFocus && widget->isEnabled();
    if (usable && widget->isVisible() && !widget->rect().isEmpty() && !widget->isWindow()) {
      QWidget* inner = widget->childAt(widget->rect().center());
      controls << (inner ? inner : widget);
    }
  }
  return *oneOf(controls);
}

QPoint Monkey::pointIn(const QWidget& widget) {
  return {random_.below(widget.width()), random_.below(widget.height())};
}

QString Monkey::click() {
  QWidget& target = anyControl();
  const QString done = "click " + nameOf(target);
  if (random_.below(8) == 0) {
    QTest::mouseDClick(&target, Qt::LeftButton, {}, pointIn(target));
  } else {
    QTest::mouseClick(&target, Qt::LeftButton, {}, pointIn(target));
  }
  return done;
}

QString Monkey::drag() {
  const QPointer<QWidget> target = &anyControl();
  const QString done = "drag over " + nameOf(*target);
  const QPoint end = pointIn(*target);
  QTest::mousePress(target, Qt::LeftButton, {}, pointIn(*target));
  if (target) {
    QTest::mouseMove(target, end);
    QTest::mouseRelease(target, Qt::LeftButton, {}, end);
  }
  return done;
}

QString Monkey::scroll() {
  QWidget& target = anyControl();
  const QString done = "scroll " + nameOf(target);
  const QPoint at = pointIn(target);
  QWheelEvent turn(at, target.mapToGlobal(at), {}, {0, 120 * (random_.below(7) - 3)}, {}, {},
                   Qt::NoScrollPhase, false);
  QCoreApplication::sendEvent(&target, &turn);
  return done;
}

QString Monkey::pressKey() {
  static const QStringList keys =
      QString(
          "Space Left Right Right Up Down Home End PgUp PgDown PgDown Esc Esc Return Tab Del "
          "Backspace F2 F3 F5 [ ] + - . 0 1 7 A B C E F M N P S Z Shift+Left Shift+Down Ctrl+Right "
          "Ctrl+1 Ctrl+2 Ctrl+3 Alt+1 Alt+1 Alt+2 Alt+3 Ctrl+A Ctrl+C Ctrl+D Ctrl+L Ctrl+T "
          "Ctrl+Y Ctrl+Z Ctrl+Z")
          .split(' ');
  const QString key = oneOf(keys);
  QWidget* focused = QApplication::focusWidget();
  QTest::keySequence(focused ? focused : &frontWindow(), QKeySequence(key));
  return "press " + key;
}

QString Monkey::paste() {
  const QString text = oneOf(pastes_);
  QApplication::clipboard()->setText(text);
  QWidget* focused = QApplication::focusWidget();
  QTest::keySequence(focused ? focused : &frontWindow(), QKeySequence::Paste);
  return "paste " + text.left(30);
}

QString Monkey::resize() {
  window_.resize(300 + random_.below(1200), 200 + random_.below(700));
  return QString("resize to %1 x %2").arg(window_.width()).arg(window_.height());
}

QString Monkey::useMenu() {
  if (QApplication::activeModalWidget()) {
    return click();
  }
  QAction* command = oneOf(commandsIn(*window_.findChild<QMenuBar*>()));
  const QString done = "choose " + command->text();
  command->trigger();
  return done;
}

} // namespace katascope::test
