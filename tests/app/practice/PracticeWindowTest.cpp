#include "app/stories/practice/Starters.h"
#include "app/window/practice/CommandsForm.h"
#include "app/window/practice/NewPracticeDialog.h"
#include "app/window/practice/PracticePage.h"
#include "app/window/story/StoryPage.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/practice/LightBand.h"
#include "widgets/stage/SceneView.h"

#include <QClipboard>
#include <QTemporaryDir>
#include <QTextEdit>
#include <QWindow>

using namespace katascope;
using namespace katascope::test;
using State = practice::PracticeModel::State;

namespace {

class PracticeWindow : public TestWindow {
public:
  explicit PracticeWindow(Start start = Start::Afresh, const QString& kata = "Diamond")
      : TestWindow(kata, start) {
    click(*this, "Practise");
  }

  const practice::PracticeModel& model() const { return control<PracticePage>(*this).model(); }

  void open(const QString& folder) {
    click(*this, "Open a project…");
    answerFileDialog(*this, folder);
    awaitState(State::Unapproved);
    openWindow(*this);
  }

  void create(const QString& folder) {
    click(*this, "New practice…");
    auto& dialog = control<NewPracticeDialog>(*this);
    openWindow(dialog);
    control(dialog, "Folder").setFocus();
    press(Qt::CTRL | Qt::Key_A);
    type(folder + '\n');
    openWindow(*this);
  }

  void awaitState(State state) const {
    await([&] { return model().state() == state; });
  }

  /// The text on the page, once the practice has so many runs and is at rest.
  QString afterRun(int count) const {
    await([&] {
      return model().story() && model().story()->chapterCount() == count &&
             model().state() == State::Watching;
    });
    return onStage();
  }

  QString onStage() const {
    QCoreApplication::processEvents();
    QStringList texts{labelsOf(*this)};
    for (QWidget* part : pages().page()->findChildren<QWidget*>()) {
      if (!part->isVisible()) {
        continue;
      }
      part->repaint();
      texts << part->accessibleDescription();
      if (const auto* box = qobject_cast<QTextEdit*>(part)) {
        texts << box->toPlainText();
      } else if (const auto* picture = qobject_cast<SceneView*>(part)) {
        texts << picture->paintedText().texts();
      } else if (const auto* stage = qobject_cast<StageView*>(part)) {
        texts << stage->paintedText().texts();
      }
    }
    return texts.join('\n');
  }

private:
  static void await(const std::function<bool()>& isSo) {
    if (!QTest::qWaitFor(isSo, 60'000)) {
      throw std::runtime_error("The practice did not get there");
    }
  }
};

} // namespace

class PracticeWindowTest : public QObject {
  Q_OBJECT

private slots:
  void goesThroughRedAmberAndGreenToItsReview() {
    const QTemporaryDir home;
    const QString folder = home.filePath("my <b>diamond");
    {
      PracticeWindow window;
      window.create(folder);
      QString shown = window.afterRun(1);
      QVERIFY(shown.contains("Red: test_a_stands_alone fails") && shown.contains("0 of 4 met"));

      writeFile(folder + "/diamond.py", "def diamond(letter:\n");
      shown = window.afterRun(2);
      QVERIFY(shown.contains("Amber") && shown.contains("SyntaxError"));

      writeFile(folder + "/diamond.py", "def diamond(letter):\n    return ['A']\n");
      shown = window.afterRun(3);
      QVERIFY(shown.contains("Green") && shown.contains("A wall between tips: next"));

      auto& light = control<LightBand>(window);
      QTest::mouseClick(&light, Qt::LeftButton, {}, light.slotOf(Step(1)).center().toPoint());
      QVERIFY(window.onStage().contains("2. The tests cannot run"));
      press(Qt::Key_Left);
      QVERIFY(window.onStage().contains("1. Ask for: test_a_stands_alone"));
      press(Qt::Key_Escape);
      QVERIFY(light.hasFocus());
      window.close();
    }
    writeFile(folder + "/test_diamond.py", "");
    PracticeWindow again(TestWindow::Start::FromSettings);
    QVERIFY(again.afterRun(3).contains(
        "The files have changed since this run. Save one, or press Run."));
    click(again, "Run");
    QVERIFY(again.afterRun(4).contains("Amber") && again.onStage().contains("No test ran"));
    click(again, "Review");
    QTRY_VERIFY(qobject_cast<StoryPage*>(again.pages().page()));
    QVERIFY(!dynamic_cast<StoryPage&>(*again.pages().page()).spec().story.endsWith(".story"));
    press(Qt::Key_End);
    QVERIFY(again.shown().texts().contains("The rhythm: my <b>diamond"));
  }

  void goesFromTheFirstRedToACopiedTest_data() {
    QTest::addColumn<QSize>("size");
    QTest::newRow("beside an editor") << QSize(480, 700);
    QTest::newRow("full size") << QSize(1400, 860);
  }
  void goesFromTheFirstRedToACopiedTest() {
    QFETCH(QSize, size);
    const QTemporaryDir home;
    const QString folder = home.filePath("poker");
    const auto solve = [&](const QByteArray& body) {
      writeFile(folder + "/poker.py", "def winner(black, white):\n" + body + '\n');
    };
    PracticeWindow window(TestWindow::Start::Afresh, "Poker Hands");
    QCoreApplication::processEvents();
    window.resize(size);
    window.create(folder);
    QVERIFY(window.afterRun(1).contains("0 of 12 met"));

    solve("    print('looking at', black[0])\n    return white[5]");
    QString shown = window.afterRun(2);
    for (const char* words :
         {"poker.py:3", ">  3     return white[5]", "IndexError", "looking at 2H"}) {
      QVERIFY2(shown.contains(QString::fromUtf8(words)), words);
    }
    QVERIFY(!shown.contains("Traceback"));
    click(window, "All output");
    QVERIFY(window.onStage().contains("Traceback"));

    solve("    return 'White'");
    shown = window.afterRun(3);
    QVERIFY(shown.contains("0 of 12 met") && !shown.contains("Expected"));
    click(window, "Show me one");
    QVERIFY(window.onStage().contains("Expected"));
    const QWidget& copy = control<QAbstractButton>(window, "Copy as a test");
    QTRY_COMPARE(copy.visibleRegion(), QRegion(copy.rect()));
    QCOMPARE(window.size(), size);
    click(window, "Copy as a test");
    const QString tests = folder + "/test_poker.py";
    const QByteArray first = readFile(tests);
    writeFile(tests, first + QGuiApplication::clipboard()->text().toUtf8());
    QVERIFY(window.afterRun(4).contains("1 of 2 failing"));
    QVERIFY(window.model().story()->chapters.back().tests.front().passed);

    writeFile(tests, first);
    QVERIFY(window.afterRun(5).contains("It was failing, and was not mended."));
    solve("    return 'White' if white[4][0] == 'A' else 'Black'");
    QVERIFY(window.afterRun(6).contains("no test"));
    QCOMPARE(window.model().story()->chapters.back().phase, story::Phase::Green);

    const std::string input =
        window.model().story()->chapters.back().counterexample.value().comparison.input;
    press(Qt::CTRL | Qt::Key_G);
    QCOMPARE(*window.pages().page()->input()->input().text, input);
  }

  void staysOnTopOnlyWhileItIsInFront() {
    const PracticeWindow window;
    const auto isOnTop = [&] {
      return window.windowHandle()->flags().testFlag(Qt::WindowStaysOnTopHint);
    };
    click(window, "Stay on top");
    QVERIFY(isOnTop());
    click(window, "Explore");
    QVERIFY(!isOnTop());
    press(Qt::ALT | Qt::Key_3);
    QVERIFY(isOnTop());
  }

  void asksBeforeItRunsCommandsAndAgainWhenTheyChange() {
    const QTemporaryDir home;
    const QString folder = home.filePath("bowling");
    const auto setTest = [&](const QString& mark) {
      QDir().mkpath(folder);
      QVERIFY(practice::saveCommandsIn(
          folder,
          {.kata = "bowling",
           .test =
               (QString("true && ").repeated(40) + "touch " + home.filePath(mark)).toStdString()}));
    };
    setTest("first");
    PracticeWindow window;
    window.open(folder);
    click(window, "Not now");
    press(Qt::CTRL | Qt::Key_L);
    QVERIFY(!QFile::exists(home.filePath("first")));
    click(window, "Run these commands");
    QVERIFY(window.afterRun(1).contains("Green"));
    QVERIFY(QFile::exists(home.filePath("first")));

    setTest("second");
    window.awaitState(State::Unapproved);
    QVERIFY(control<QTextEdit>(window, "Test").toPlainText().endsWith("second"));
    QVERIFY(!QFile::exists(home.filePath("second")));
    const auto& box = control<QTextEdit>(window, "Test");
    QTRY_VERIFY(box.document()->size().height() <= box.viewport()->height());
    press(Qt::CTRL | Qt::Key_Return);
    window.afterRun(2);
    QVERIFY(QFile::exists(home.filePath("second")));
  }

  void stopEndsARunAndKeepsNothingOfIt() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("hang"), "");
    QVERIFY(practice::saveCommandsIn(folder.path(), {.test = "test ! -e hang || sleep 600"}));
    PracticeWindow window;
    window.open(folder.path());
    click(window, "Run these commands");
    window.awaitState(State::Testing);
    click(window, "Stop");
    QCOMPARE(window.model().state(), State::Watching);
    QVERIFY(!window.model().story());

    QFile::remove(folder.filePath("hang"));
    QVERIFY(window.afterRun(1).contains("Green"));
  }

  void suggestsCommandsForAProjectThatHasNone() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("test_it.py"), "import unittest\nclass T(unittest.TestCase):\n"
                                             "    def test_it(self):\n        self.fail('No')\n");
    PracticeWindow window;
    window.open(folder.path());
    QVERIFY(!practice::hasCommandsIn(folder.path()));
    click(window, "Run these commands");
    QVERIFY(window.afterRun(1).contains("test_it"));
    QVERIFY(practice::readCommandsIn(folder.path()).value().test.find("unittest") !=
            std::string::npos);

    writeFile(folder.filePath("katascope.json"), "{\"test\": 3}");
    QTRY_VERIFY(window.onStage().contains("The tests were not run"));
    QCOMPARE(window.model().story()->chapterCount(), 1);
  }
};

KATASCOPE_TEST(PracticeWindowTest)
#include "PracticeWindowTest.moc"
