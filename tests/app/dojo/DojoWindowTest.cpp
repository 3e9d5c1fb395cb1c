#include "app/present/Presenter.h"
#include "app/window/PageStack.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "tests/support/Controls.h"
#include "tests/support/Dojos.h"
#include "tests/support/Frames.h"
#include "tests/support/Practices.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/dojo/BoardWidget.h"
#include "widgets/story/StoryWidget.h"

#include <QDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

namespace {

story::BoardWidget& boardIn(const QWidget& window) {
  return control<story::BoardWidget>(window);
}

const TextLog& changeOn(const QWidget& window) {
  auto& stage = control<story::StoryWidget>(window);
  stage.repaint();
  return stage.paintedText();
}

void clickLight(const QWidget& window, story::DojoPlace place, Qt::KeyboardModifiers keys = {}) {
  QTest::mouseClick(&boardIn(window), Qt::LeftButton, keys,
                    boardIn(window).pointOf(place).toPoint());
}

} // namespace

class DojoWindowTest : public QObject {
  Q_OBJECT

private slots:
  void followsThreePracticesComparesTwoAndRehearsesARetrospective() {
    const QTemporaryDir evening;
    const auto run = [&](const QString& pair) {
      return runProgram({"watch", evening.filePath(pair), "--once"}).exitCode;
    };
    for (const QString& pair : QStringList{"one", "two", "three"}) {
      QCOMPARE(runProgram({"start", "snail", "--language", "python", "--who", "Table " + pair,
                           evening.filePath(pair)})
                   .exitCode,
               0);
    }
    TestWindow window;
    chooseFromMenu(window, {"Story", "Open a Dojo", "From a Folder…"});
    answerFileDialog(window, evening.path());
    QTRY_VERIFY(boardIn(window).words().contains("No pair has saved"));
    for (const QString& pair : QStringList{"one", "two", "three"}) {
      QCOMPARE(run(pair), 1);
    }
    writeFile(evening.filePath("two/snail.py"), walkingSnail());
    QCOMPARE(run("two"), 0);
    QTRY_VERIFY(
        boardIn(window).words().contains(QRegularExpression("Table two: 2 chapters.*all right")));
    QVERIFY(boardIn(window).words().contains("3 pairs"));

    openWindow(window);
    clickLight(window, {2, Step(1)});
    QVERIFY(changeOn(window).shows("Table two  ·  2. Pass"));
    press(Qt::Key_C);
    press(Qt::Key_Up);
    press(Qt::Key_Return);
    QVERIFY(changeOn(window).shows("Table two: 2. Pass") &&
            changeOn(window).shows("Table three: 1. Ask for"));
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    QVERIFY(window.talk().slide(0).spec.view.comparedStory);

    click(window, "Make a retrospective");
    QTRY_VERIFY(window.findChild<QMessageBox*>());
    answerMessage(window, "Discard");
    QTRY_VERIFY(window.talk().rowCount() > 2);
    QVERIFY(window.talk().slide(2).name.startsWith("Table ") &&
            window.talk().slide(2).spec.notes.contains("Ask the pair"));
    openWindow(window);
    press(Qt::CTRL | Qt::Key_R);
    QTRY_VERIFY_WITH_TIMEOUT(labelsOf(control<QDialog>(window)).contains("Every slide passed"),
                             30'000);
  }

  void fiftyPairsScrollAndTwelveCanBeReadFromTheBack() {
    const QTemporaryDir evening;
    for (int pair = 1; pair <= 50; ++pair) {
      writePair(evening.filePath(QString("Table %1.story").arg(pair)), "",
                {saveAt(0, "a", 0), saveAt(60 + pair, "ab", 0), saveAt(900, "A", 3),
                 saveAt(1500 + 10 * pair, "A", 26)});
    }
    TestWindow window;
    window.pages().visitDojo({evening.path()});
    QTRY_VERIFY(boardIn(window).words().contains("pairs 1 to 12 of 50"));
    Job job;
    for (const bool scores : {false, true}) {
      SlideSpec spec = window.pages().page()->stagedSlide().value();
      std::get<DojoSpec>(spec.content).showsScores = scores;
      const BuiltSlide built = buildSlide(spec, job).value();
      QCOMPARE(built.range.count(), 5);
      QCOMPARE(layoutFaults(*built.slide, {}) + smallPrint(*built.slide, {}), QStringList());
      QVERIFY(textOf(*built.slide, {}).shows("Table 12") &&
              textOf(*built.slide, {}).shows("a failing test is deleted") != scores);
    }
    for (int presses = 0; presses < 6; ++presses) {
      press(Qt::Key_PageDown);
    }
    press(Qt::Key_Right);
    QCOMPARE(boardIn(window).caption(),
             "Table 50, minute 2: “test_b” is added while “test_a” fails.");
    QCOMPARE(boardIn(window).view().top, 38);
  }

  void aShowFollowsTheBoardAndItsTimerCanBePaused() {
    using namespace std::chrono_literals;
    const QTemporaryDir evening;
    writePair(evening.filePath("a.story"), "Ada", {saveAt(0, "a")});
    TestWindow window;
    window.pages().visitDojo({evening.path()});
    QTRY_VERIFY(boardIn(window).words().contains("Ada"));
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    control(*window.pages().page(), "Timer").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type("20\t");
    QVERIFY(control(*window.pages().page(), "Turn").hasFocus());
    press(Qt::Key_F5);
    Presenter& presenter = showOf(window);
    const StageView& stage = presenter.audience().stage();
    writePair(evening.filePath("b.story"), "Bo", {saveAt(0, "a")});
    QTRY_VERIFY(stage.words().contains("Bo: 1 chapter"));
    presenter.timers().advance(5min + 1s);
    QTRY_VERIFY(stage.words().contains("Minutes left on the timer: 15."));
    QTest::keyClick(&presenter.audience(), Qt::Key_P);
    presenter.timers().advance(1h);
    QTRY_VERIFY(stage.words().contains("Minutes left on the timer: 15. Paused."));
    QTest::keyClick(&presenter.audience(), Qt::Key_T);
    QVERIFY(stage.words().contains("Minutes left on the timer: 20. Paused."));
  }

  void aTextSlidesTimerCallsASwapAndRunsOnBehindOtherSlides() {
    using namespace std::chrono_literals;
    Talk talk = talkOf("{'title': 'Go'}, {'title': 'Rules'}");
    talk.slides[0].spec.timer = {30, 5};
    Presenter presenter(talk, {});
    settle(presenter);
    QTest::keyClick(&presenter.audience(), Qt::Key_Right);
    settle(presenter);
    presenter.timers().advance(5min);
    QTest::keyClick(&presenter.audience(), Qt::Key_Left);
    settle(presenter);
    QVERIFY(textOf(*presenter.audience().stage().slide(), {}).shows("Swap now"));
  }

  void aChapterIsHandedOutAndItsPracticeIsShownLive() {
    const Starter coach("snail");
    coach.json("watch", {"--once"});
    const QTemporaryDir home;
    TestWindow window;
    window.openFile(coach.path("practice.story"));
    QTRY_VERIFY(window.stories().isShown());
    chooseFromMenu(window, {"Edit", "Carry On from This Chapter…"});
    auto& dialog = control<QDialog>(window);
    openWindow(dialog);
    control<QLineEdit>(dialog, "Folder").setText(home.filePath("pair"));
    click(dialog, "Create");
    QTRY_VERIFY(labelsOf(window).contains("Run these commands at each save?"));
    QVERIFY(!QFile::exists(home.filePath("pair/practice.story")));
    click(window, "Run these commands");
    QTRY_VERIFY_WITH_TIMEOUT(window.pages().page()->liveSlide(), 30'000);
    openWindow(window);
    press(Qt::Key_F5);
    const StageView& stage = showOf(window).audience().stage();
    QVERIFY(stage.words().contains("The light: red."));
    writeFile(home.filePath("pair/snail.py"), walkingSnail());
    QTRY_VERIFY_WITH_TIMEOUT(stage.words().contains("The light: green."), 30'000);
  }
};

KATASCOPE_TEST(DojoWindowTest)
#include "DojoWindowTest.moc"
