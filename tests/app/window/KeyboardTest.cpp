#include "app/window/Modes.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QApplication>

using namespace katascope;
using namespace katascope::test;

class KeyboardTest : public QObject {
  Q_OBJECT

  static QString spokenName(const QWidget& widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return widget.accessibleName().isEmpty() && button ? button->text() : widget.accessibleName();
  }

private slots:
  void tabReachesEveryControlWithANameAndAVisibleFocus_data() {
    QTest::addColumn<int>("kata");
    QTest::addColumn<int>("mode");
    for (int kata = 0; kata < std::ssize(allKatas()); ++kata) {
      for (int mode = 0; mode < std::ssize(allModes()); ++mode) {
        QTest::newRow(qPrintable(allKatas()[kata].info.id + ' ' + allModes()[mode].id))
            << kata << mode;
      }
    }
  }

  void tabReachesEveryControlWithANameAndAVisibleFocus() {
    QFETCH(int, kata);
    QFETCH(int, mode);
    const TestWindow window;
    press(Qt::CTRL | Qt::Key(Qt::Key_1 + kata));
    press(Qt::ALT | Qt::Key(Qt::Key_1 + mode));
    QCOMPARE(std::pair(window.pages().kata(), window.pages().mode()), std::pair(kata, mode));
    press(Qt::Key_Home);

    QSet<QWidget*> reached;
    for (press(Qt::Key_Tab); !reached.contains(QApplication::focusWidget());) {
      QWidget* focused = QApplication::focusWidget();
      reached << focused;
      const char* kind = focused->metaObject()->className();
      QVERIFY2(!spokenName(*focused).isEmpty(), kind);
      const QImage withFocus = focused->grab().toImage();
      press(Qt::Key_Tab);
      QVERIFY2(focused->grab().toImage() != withFocus, qPrintable(spokenName(*focused)));
    }
    for (QWidget* widget : window.findChildren<QWidget*>()) {
      const bool wantsTab =
          (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
      if (wantsTab && widget->isVisible() && widget->isEnabled()) {
        QVERIFY2(reached.contains(widget), qPrintable(spokenName(*widget)));
      }
    }
  }
};

KATASCOPE_TEST(KeyboardTest)
#include "KeyboardTest.moc"
