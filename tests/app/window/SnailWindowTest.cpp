#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/snail/SnailWidget.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace katascope;
using namespace katascope::snail;
using namespace katascope::test;

namespace {

/// The window on the snail, resting at the start of this grid.
class SnailWindow : public TestWindow {
public:
  explicit SnailWindow(const QString& input) : TestWindow("Snail") {
    enter(input);
    press(Qt::Key_Home);
  }

  SnailWidget& snail() const { return control<SnailWidget>(*this); }
  GridGeometry board() const { return snail().boards().back(); }
  QPoint pointOf(Cell cell) const { return board().place(middleOf(cell)).toPoint(); }
  QString input() const { return control<QPlainTextEdit>(*this).toPlainText(); }
  int step() const { return playback().step().index; }

  void clickCell(Cell cell) const {
    QTest::mouseClick(&snail(), Qt::LeftButton, {}, pointOf(cell));
  }
  void turnWheel(QPoint at, int notches) const {
    QWheelEvent event(at, snail().mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&snail(), &event);
  }
};

} // namespace

class SnailWindowTest : public QObject {
  Q_OBJECT

private slots:
  void takesTheTypedValuesIntoTheResult() {
    const SnailWindow window("[[a b] [c d]]");
    QVERIFY(labelsOf(window).contains("Read as 2 × 2, in brackets"));
    QCOMPARE(window.shown().texts().count("d"), 1);
    for (int i = 0; i < 3; ++i) {
      press(Qt::Key_Right);
    }
    QCOMPARE(window.shown().texts().count("d"), 2);
    QCOMPARE(window.shown().texts().count("c"), 1);
    QVERIFY(window.shown().shows("The edge is ahead"));
  }

  void goesToTheStepOfAClickedCellEvenOnceTurned() {
    const SnailWindow window("count 4");
    window.clickCell({3, 0});
    QCOMPARE(window.step(), 10);
    choose(window, "Method", "Walk beside rotate");
    QCOMPARE(window.step(), 10);
    QVERIFY(window.pointOf({2, 1}).y() < window.pointOf({1, 1}).y());
    window.clickCell({2, 1});
    QCOMPARE(window.step(), 16);
  }

  void jumpsBetweenTurns() {
    const SnailWindow window("count 5");
    press(Qt::Key_N);
    QCOMPARE(window.step(), 6);
    click(window, "Next turn");
    QCOMPARE(window.step(), 10);
    press(Qt::Key_P);
    QCOMPARE(window.step(), 6);
    click(window, "Previous turn");
    QCOMPARE(window.step(), 0);
  }

  void editsACellByKeyboardAndKeepsThePlace() {
    const SnailWindow window("[[1, 2], [3, 4]]");
    press(Qt::SHIFT | Qt::Key_Down);
    press(Qt::Key_Return);
    QCOMPARE(window.step(), 4);
    press(Qt::Key_F2);
    type("pen");
    press(Qt::Key_Return);
    QCOMPARE(window.input(), "[[1, 2], [pen, 4]]");
    QCOMPARE(window.step(), 4);
    QVERIFY(!window.playback().isPlaying());
    QCOMPARE(window.shown().texts().count("pen"), 2);
    press(Qt::CTRL | Qt::Key_Z);
    QCOMPARE(window.input(), "[[1, 2], [3, 4]]");
  }

  void editsADoubleClickedCellUnlessEscapeIsPressed() {
    const SnailWindow window("count 2");
    const auto typeInto = [&](Cell cell, const QString& value) {
      QTest::mouseDClick(window.windowHandle(), Qt::LeftButton, {},
                         window.snail().mapTo(&window, window.pointOf(cell)));
      QVERIFY(control<QLineEdit>(window, "Cell value").geometry().contains(window.pointOf(cell)));
      type(value);
    };
    typeInto({1, 1}, "9");
    press(Qt::Key_Escape);
    QCOMPARE(window.input(), "count 2");
    typeInto({0, 1}, "9");
    press(Qt::Key_Return);
    QCOMPARE(window.input(), "1 9\n3 4");
  }

  void choosesASizeAndKeepsTheRecipe() {
    const SnailWindow window("random 3 seed 8");
    control<QSpinBox>(window, "Rows").setFocus();
    press(Qt::Key_Up);
    QCOMPARE(window.input(), "random 4 seed 8");
    chooseFromButton(window, "Options", {"Shape", "Any rectangle"});
    control<QSpinBox>(window, "Columns").setFocus();
    press(Qt::Key_Up);
    QCOMPARE(window.input(), "random 4x5 seed 8");
  }

  void allowsARectangleInOneClick() {
    const SnailWindow window("count 3x7");
    QVERIFY(window.stage().isOutOfDate());
    click(window, "Use “Any rectangle”");
    QVERIFY(!window.stage().isOutOfDate());
    QCOMPARE(window.board().block.size, (Size{3, 7}));
  }

  void zoomsAboutThePointerAndPansByDragging() {
    const SnailWindow window("count 200");
    const QPoint at = window.pointOf({90, 110});
    window.turnWheel(at, 14);
    QVERIFY((window.pointOf({90, 110}) - at).manhattanLength() < 2 * window.board().cellSide());

    const QPoint before = window.pointOf({90, 110});
    QTest::mousePress(&window.snail(), Qt::LeftButton, {}, at);
    QTest::mouseMove(&window.snail(), at + QPoint(40, -30));
    QTest::mouseRelease(&window.snail(), Qt::LeftButton, {}, at + QPoint(40, -30));
    QVERIFY((window.pointOf({90, 110}) - before - QPoint(40, -30)).manhattanLength() <= 2);
    QCOMPARE(window.step(), 0);

    press(Qt::CTRL | Qt::Key_Down);
    QVERIFY(window.pointOf({90, 110}).y() < before.y() - 60);
    press(Qt::Key_0);
    QCOMPARE(window.board().visible().size, (Size{200, 200}));
  }

  void followsTheHeadThroughTheLargestGrid() {
    const SnailWindow window("spiral 4000");
    press(Qt::Key_F);
    QVERIFY(window.board().visible().contains({0, 0}));
    press(Qt::Key_End);
    QVERIFY(window.board().visible().contains({2000, 1999}));
    QVERIFY(window.board().visible().size.cellCount() < 1000);
    click(window, "Follow");
    press(Qt::Key_Home);
    QVERIFY(window.board().visible().contains({2000, 1999}));
    click(window, "Fit");
    QVERIFY(!window.snail().viewpoint().isZoomed());
  }

  void takesEveryKeyOnTheEmptyGrid() {
    const SnailWindow window("[[]]");
    for (const Qt::Key key : {Qt::Key_N, Qt::Key_P, Qt::Key_E, Qt::Key_F, Qt::Key_Plus}) {
      press(key);
    }
    press(Qt::SHIFT | Qt::Key_Down);
    window.clickCell({0, 0});
    QVERIFY(window.shown().shows("The grid is empty"));
    QCOMPARE(window.input(), "[[]]");
  }
};

KATASCOPE_TEST(SnailWindowTest)
#include "SnailWindowTest.moc"
