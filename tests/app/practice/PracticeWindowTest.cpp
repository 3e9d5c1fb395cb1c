#include "app/models/practice/Starters.h"
#include "app/window/practice/CommandsForm.h"
#include "app/window/practice/NewPracticeDialog.h"
#include "app/window/practice/PracticePanel.h"
#include "app/window/story/StoryPage.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/practice/LightSlide.h"
#include "widgets/practice/LightView.h"

#include <QTemporaryDir>
#include <QTextEdit>

using namespace katascope;
using namespace katascope::test;
using State = practice::PracticeModel::State;

namespace {

class PracticeWindow : public TestWindow {
public:
  explicit PracticeWindow(Start start = Start::Afresh) : TestWindow("Diamond", start) {
    if (start == Start::Afresh) {
      click(*this, "Check");
      click(*this, "Practise");
    }
  }

  practice::PracticeModel& model() const { return control<PracticePanel>(*this).model(); }

  void open(const QString& folder) {
    click(*this, "Open a project…");
    answerFileDialog(*this, folder);
    awaitState(State::Unapproved);
    openWindow(*this);
  }

  void awaitState(State state) const {
    await([&] { return model().state() == state; });
  }

  /// The text on the stage, once the practice has so many runs and is at rest.
  QStringList afterRun(int count) const {
    await([&] {
      return model().story() && model().story()->chapterCount() == count &&
             model().state() == State::Watching;
    });
    return onStage();
  }

  QStringList onStage() const {
    auto& view = control<StageView>(*this);
    view.repaint();
    return view.paintedText().texts();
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
      click(window, "New practice…");
      auto& dialog = control<NewPracticeDialog>(window);
      openWindow(dialog);
      control(dialog, "Folder").setFocus();
      press(Qt::CTRL | Qt::Key_A);
      type(folder + '\n');
      window.awaitState(State::Unapproved);
      openWindow(window);
      QCOMPARE(control<QTextEdit>(window, "Test").toPlainText(), "python3 -m unittest -v");
      click(window, "Run these commands");
      QStringList shown = window.afterRun(1);
      QVERIFY(shown.contains("Red") && shown.contains("test_a_stands_alone"));
      QVERIFY(shown.contains("0 of 26"));

      writeFile(folder + "/diamond.py", "def diamond(letter:\n");
      shown = window.afterRun(2);
      QVERIFY(shown.contains("Amber") && shown.join(' ').contains("SyntaxError"));

      writeFile(folder + "/diamond.py", "def diamond(letter):\n    return ['A']\n");
      shown = window.afterRun(3);
      QVERIFY(shown.contains("Green") && shown.contains("1 of 26"));
      QVERIFY(!shown.contains("Smallest failure: B"));
      click(window, "Smallest failure");
      QVERIFY(window.onStage().contains("Smallest failure: B"));

      auto& light = control<LightView>(window);
      const QRectF second = dynamic_cast<const LightSlide&>(*light.slide())
                                .timelineIn(light.rect(), Scale(light.size()))
                                .slotAt(1);
      QTest::mouseClick(&light, Qt::LeftButton, {}, second.center().toPoint());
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
    QVERIFY(again.afterRun(4).contains("Amber") &&
            again.onStage().join(' ').contains("No test ran"));
    click(again, "Review");
    QTRY_VERIFY(qobject_cast<StoryPage*>(again.pages().page()));
    QVERIFY(!dynamic_cast<StoryPage&>(*again.pages().page()).spec().story.endsWith(".story"));
    press(Qt::Key_End);
    QVERIFY(again.shown().texts().contains("The rhythm: my <b>diamond"));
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
