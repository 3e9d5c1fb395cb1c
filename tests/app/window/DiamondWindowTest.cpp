#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/diamond/DiamondWidget.h"
#include "widgets/diamond/LetterStrip.h"

using namespace katascope;
using namespace katascope::test;

class DiamondWindowTest : public QObject {
  Q_OBJECT

private slots:
  void buildsTheTypedLetterRowByRow() {
    TestWindow window("Diamond");
    window.enter("c");
    press(Qt::Key_Home);
    QVERIFY(window.shown().shows("width 5"));
    const auto isFilled = [&](int row) {
      const QRectF line = control<DiamondWidget>(window).rowRect(row);
      const QImage image = window.stage().grab().toImage();
      return image.pixelColor(line.center().toPoint() + QPoint(0, qRound(line.height() / 4))) !=
             window.stage().theme().stage;
    };
    QVERIFY(!isFilled(0));
    press(Qt::Key_Right);
    press(Qt::Key_Right);
    QVERIFY(window.shown().shows("inner 1") && window.shown().shows("5 − 2 × (1 + 1) = 1"));
    QVERIFY(isFilled(0) && isFilled(1) && !isFilled(2));
    QCOMPARE(window.stage().caption(), "Floor +1 is 1 from the middle: 1 space, B, 1 space, B.");
  }

  void picksALetterFromTheStripOrItsKey() {
    TestWindow window("Diamond");
    auto& strip = control<LetterStrip>(window);
    QTest::mouseClick(&strip, Qt::LeftButton, {},
                      strip.rectOf(diamond::Letter::ofSize(26)).center().toPoint());
    QCOMPARE(window.shown().texts().count("Z"), 2);
    press(Qt::Key_E);
    QVERIFY(labelsOf(window).contains("Read as E"));
  }

  void explainsTheRowThatIsPointedAt() {
    TestWindow window("Diamond");
    press(Qt::Key_End);
    auto& widget = control<DiamondWidget>(window);
    const QPoint middle = widget.rowRect(3).center().toPoint();
    QTest::mouseMove(window.windowHandle(), widget.mapTo(&window, middle));
    QVERIFY(window.shown().shows("Floor 0 is the middle"));
    QCOMPARE(window.playback().step(), Step(8));
    QTest::mouseClick(&widget, Qt::LeftButton, {}, middle);
    QCOMPARE(window.playback().step(), Step(4));
  }

  void showsTheMirrorLinesOnRequest() {
    TestWindow window("Diamond");
    press(Qt::Key_End);
    const QImage plain = window.stage().grab().toImage();
    chooseFromButton(window, "Options", {"Mirror lines", "Shown"});
    QCOMPARE(window.playback().step(), Step(8));
    QVERIFY(window.stage().grab().toImage() != plain);
  }
};

KATASCOPE_TEST(DiamondWindowTest)
#include "DiamondWindowTest.moc"
