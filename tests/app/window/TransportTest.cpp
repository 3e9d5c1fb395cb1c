#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QAccessible>
#include <QComboBox>
#include <QSlider>

using namespace katascope;
using namespace katascope::test;

class TransportTest : public QObject {
  Q_OBJECT

  static QString position(const TestWindow& window) {
    window.settle();
    return labelsOf(window).split('\n').filter("Step ").join("");
  }

private slots:
  void buttonsAndKeysDoTheSame() {
    const TestWindow window;
    const std::vector<std::tuple<QString, Qt::Key, QString>> moves{
        {"Last", Qt::Key_End, "Step 8 of 8"},
        {"Back", Qt::Key_Left, "Step 7 of 8"},
        {"First", Qt::Key_Home, "Step 0 of 8"},
        {"Forward", Qt::Key_Right, "Step 1 of 8"},
        {"Play", Qt::Key_Space, "Step 8 of 8"}};
    for (const auto& [button, key, expected] : moves) {
      click(window, button);
      QCOMPARE(position(window), expected);
    }
    for (const auto& [button, key, expected] : moves) {
      press(key);
      QCOMPARE(position(window), expected);
    }
  }

  void newInputPlaysAndCanBePaused() {
    TestWindow window;
    window.enter("E");
    click(window, "Pause");
    QCOMPARE(position(window), "Step 0 of 10");
  }

  void aClickOnTheScrubberGoesStraightThere() {
    const TestWindow window;
    QTest::mouseClick(&control<QSlider>(window, "Position"), Qt::LeftButton);
    QCOMPARE(position(window), "Step 4 of 8");
    QVERIFY(window.shown().shows("Floor 0"));
  }

  void speedChangesByBoxAndByKey() {
    const TestWindow window;
    choose(window, "Speed", "4×");
    QCOMPARE(window.playback().speed(), 4.0);
    press(Qt::Key_BracketLeft);
    QCOMPARE(control<QComboBox>(window, "Speed").currentText(), "2×");
  }

  void theInputBoxKeepsItsArrowsButPassesOnPageKeys() {
    const TestWindow window;
    press(Qt::Key_Home);
    press(Qt::CTRL | Qt::Key_L);
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    QCOMPARE(position(window), "Step 0 of 8");
    press(Qt::Key_PageDown);
    QCOMPARE(position(window), "Step 1 of 8");
  }

  void screenReadersGetTheCaption() {
    const TestWindow window;
    press(Qt::Key_End);
    QCOMPARE(window.stage().accessibleName(), "Diamond");
    QVERIFY(QAccessible::queryAccessibleInterface(&window.stage())
                ->text(QAccessible::Description)
                .contains("mirrors the top.\nThe diamond of"));
  }
};

KATASCOPE_TEST(TransportTest)
#include "TransportTest.moc"
