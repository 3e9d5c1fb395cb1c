#include "app/models/talk/TalkModel.h"
#include "app/stories/practice/CommandsFile.h"
#include "app/window/challenge/ChallengePage.h"
#include "app/window/practice/PracticePage.h"
#include "app/window/trace/TracePage.h"
#include "tests/support/Practices.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/stage/PickingView.h"

#include <QClipboard>
#include <QLineEdit>

using namespace katascope;
using namespace katascope::test;

/// Step through it, and Challenge my tests.
class OwnCodeWindowTest : public QObject {
  Q_OBJECT

  template <typename IsSo>
  static bool comesTrue(IsSo isSo) {
    return QTest::qWaitFor(isSo, 30'000);
  }

  static const practice::PracticeModel& practise(TestWindow& window, const Starter& starter) {
    practice::storeApproval(starter.path(), practice::readCommandsIn(starter.path()).value());
    click(window, "Practise");
    click(window, "Open a project…");
    answerFileDialog(window, starter.path());
    openWindow(window);
    return control<PracticePage>(window).model();
  }

  static bool rests(const practice::PracticeModel& model, int chapters) {
    return comesTrue([&] {
      return model.story() && model.story()->chapterCount() == chapters && !model.isRunning();
    });
  }

  static bool isTraced(const TestWindow& window) {
    return comesTrue([&] {
      return control<TracePage>(window).model().trace() &&
             !control<TracePage>(window).model().isBusy();
    });
  }

private slots:
  void stepsThroughAFailingTestToWhereItGoesAstray() {
    const Starter starter("snail");
    starter.put("snail.py", walkingSnail().replace(" or (r + dr, c + dc) in seen", ""))
        .put("test_snail.py",
             pythonTests(
                 "snail",
                 {{"three",
                   "self.assertEqual(snail([[9,8,7],[2,1,6],[3,4,5]]), [9,8,7,6,5,4,3,2,1])"}}));
    TestWindow window("Snail");
    QVERIFY(rests(practise(window, starter), 1));
    click(window, "Step through it");
    QVERIFY(isTraced(window));
    QCOMPARE(control<QLineEdit>(window, "Input").text(), "[[9,8,7],[2,1,6],[3,4,5]]");
    press(Qt::Key_Down);
    QVERIFY(window.shown().shows("Line 6 takes 9."));
    press(Qt::Key_G);
    QVERIFY(window.shown().shows("line 6 takes 9 again"));
    const auto entries = window.shown().entries;
    const auto cell = std::ranges::find_if(entries, [&](const TextLog::Entry& one) {
      return one.text == "7" && control<PickingView>(window).stepAt(one.bounds.center());
    });
    QTest::mouseClick(&window.stage(), Qt::LeftButton, {}, cell->bounds.center().toPoint());
    QCOMPARE(window.stage().caption(), "Line 6 takes 7.");

    press(Qt::CTRL | Qt::Key_L);
    type("1 2\n");
    QVERIFY(comesTrue([&] { return labelsOf(window).contains("square"); }));
    press(Qt::CTRL | Qt::Key_L);
    type("count 2\n");
    QVERIFY(comesTrue(
        [&] { return window.shown().shows("[[1,2],[3,4]]") && !window.stage().isOutOfDate(); }));
    press(Qt::CTRL | Qt::Key_S);
    answerFileDialog(window, starter.path("../mine"));
    QVERIFY(readFile(starter.path("../mine.trace")).contains(R"("verdict": "right")"));
    openWindow(window);
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    click(window, "‹ Back");
    QVERIFY(qobject_cast<PracticePage*>(window.pages().page()));
  }

  void aSaveTracesTheMendedCode() {
    const Starter starter("snail");
    starter.put("snail.py", "def snail(grid):\n    print(grid)\n");
    TestWindow window("Snail");
    QVERIFY(rests(practise(window, starter), 1));
    click(window, "Step through it");
    QVERIFY(isTraced(window));
    const auto ending = [&] {
      return window.stage().slide()->caption(Step(window.stage().slide()->stepCount() - 1));
    };
    QVERIFY2(ending().contains("return its answer"), qPrintable(ending()));
    starter.put("snail.py", walkingSnail());
    QVERIFY(comesTrue([&] { return ending().contains("is right"); }));
  }

  void asksBeforeItRunsAStorysCode() {
    TestWindow window("Diamond");
    window.pages().showSlide({StorySpec{"diamond-recycled"}}, Step(1));
    press(Qt::Key_F11);
    QVERIFY(answerMessage(window, "Cancel").contains("python3 solve.py"));
    openWindow(window);
    QVERIFY(!qobject_cast<TracePage*>(window.pages().page()));
    press(Qt::Key_F11);
    answerMessage(window, "Run it");
    QVERIFY(comesTrue([&] { return qobject_cast<TracePage*>(window.pages().page()) != nullptr; }) &&
            isTraced(window));
    QVERIFY(window.shown().shows("diamond.py"));
  }

  void aChallengeGivesTheMissingTestAndASaveStopsIt() {
    const Starter starter("snail");
    starter.put("snail.py",
                "def snail(g):\n    return [*g[0], *snail([*zip(*g[1:])][::-1])] if g else []\n");
    TestWindow window("Snail");
    const practice::PracticeModel& model = practise(window, starter);
    QVERIFY(rests(model, 1));
    click(window, "Challenge my tests");
    QVERIFY(comesTrue([&] { return window.pages().page()->stagedSlide().has_value(); }));
    QVERIFY(window.shown().shows("No test catches a solution that fails on the empty grid."));
    QVERIFY(window.shown().shows("It gives no answer."));
    press(Qt::Key_Down);
    click(window, "Copy as a test");
    const QByteArray tests =
        readFile(starter.path("test_snail.py")) + QGuiApplication::clipboard()->text().toUtf8();
    const QString copied = QGuiApplication::clipboard()->text();
    click(window, "Copy as a test");
    QVERIFY2(QGuiApplication::clipboard()->text() != copied, "Python would keep only one of them");
    starter.put("snail.py", readFile(starter.path("snail.py")) + "SPARE = 1\n");
    QVERIFY(rests(model, 2));
    press(Qt::Key_F9);
    QVERIFY(model.isRunning());
    starter.put("test_snail.py", QByteArray(tests).replace("[7])", "[8])"));
    QVERIFY(rests(model, 3) && qobject_cast<PracticePage*>(window.pages().page()));
    QVERIFY(labelsOf(window).contains("test_one_cell disagrees with the kata"));
    QVERIFY(model.story()->chapters[0].challenge && model.story()->chapters[2].tests.at(1).passed);
  }
};

KATASCOPE_TEST(OwnCodeWindowTest)
#include "OwnCodeWindowTest.moc"
