#include "app/models/talk/TalkModel.h"
#include "app/slides/BuiltSlide.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "app/window/check/CheckPage.h"
#include "app/window/export/ExportDialog.h"
#include "tests/app/check/Family.h"
#include "tests/support/Paths.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/check/CaseBoard.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSaveFile>

using namespace katascope;
using namespace katascope::test;

namespace {

class CheckWindow : public TestWindow {
public:
  explicit CheckWindow(const QString& kata, Start start = Start::Afresh) : TestWindow(kata, start) {
    click(*this, "Check");
  }

  const CheckModel& model() const { return control<CheckPage>(*this).model(); }

  void fill(const QString& box, const QString& text) {
    control(*this, box).setFocus();
    press(Qt::CTRL | Qt::Key_A);
    QGuiApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
  }

  void startCommand(const QString& command) {
    fill("Command", command);
    press(Qt::Key_Return);
  }

  bool waitForVerdict() const {
    return QTest::qWaitFor([this] { return !model().isRunning(); }, 20'000);
  }

  const TextLog& drawn() const {
    QCoreApplication::processEvents();
    auto& view = control<StageView>(*this);
    view.repaint();
    return view.paintedText();
  }

  QStringList textFaults() const {
    return drawn().overlaps() + drawn().cutOff(control<StageView>(*this).size());
  }
};

QString ownSolver(const QString& words) {
  return "'" + programPath() + "' solve " + words;
}

} // namespace

class CheckWindowTest : public QObject {
  Q_OBJECT

private slots:
  void drawsTheCounterexampleAndExploresIt() {
    CheckWindow window("Diamond");
    QVERIFY(window.drawn().shows("Your program gets"));
    window.startCommand("sh -c 'read x; echo A; echo \"<b>saw $x\" >&2'");
    QVERIFY(window.waitForVerdict());
    QVERIFY(labelsOf(window).contains("Failed 25 of 26 cases"));
    QVERIFY(window.drawn().shows("Smallest failing input"));
    QVERIFY(window.drawn().shows("The diamond of B has 3 rows, and yours has 1."));
    QCOMPARE(control<QPlainTextEdit>(window, "Standard error").toPlainText(), "<b>saw B");

    auto& board = control<CaseBoard>(window);
    QTest::mouseClick(&board, Qt::LeftButton, {}, board.rectOf(0).center().toPoint());
    QVERIFY(window.drawn().shows("Your answer is right."));
    press(Qt::Key_Left);
    QVERIFY(window.drawn().shows("The diamond of Z has"));
    press(Qt::Key_Down);
    QVERIFY(window.drawn().shows("Case 2"));
    press(Qt::Key_Right);
    click(window, "Smallest failure");
    click(window, "Explore this input");
    QVERIFY(labelsOf(window).contains("Read as B"));
    QCOMPARE(window.playback().step(), Step(0));
  }

  void checksAndExploresUnderTheChosenOptions() {
    CheckWindow window("Poker Hands");
    window.startCommand(ownSolver("poker --style uva"));
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("cases pass"));
    choose(window, "A-2-3-4-5", "Not a straight");
    QVERIFY(labelsOf(window).contains("not run yet"));
    click(window, "Run");
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("counts A-2-3-4-5 as a straight"));
    QCOMPARE(window.textFaults(), QStringList());
    press(Qt::CTRL | Qt::Key_G);
    QCOMPARE(std::get<KataSpec>(window.pages().page()->stagedSlide().value().content)
                 .input.options.at("ace-low"),
             "no");
    click(window, "Check");
    click(window, "Use “The lowest straight”");
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("cases pass"));
  }

  void neverComparesAnswersThatWereNotGiven() {
    CheckWindow window("Snail");
    window.startCommand("sh -c 'echo SyntaxError >&2; exit 1'");
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("exit code 1"));
    QVERIFY(!window.drawn().shows("agree"));
  }

  void showsAWrongAnswerBehindACrashAndAddsItToTheTalk() {
    CheckWindow window("Diamond");
    window.startCommand("sh -c 'read x; test $x != A && echo $x'");
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("exit code 1"));
    click(window, "Wrong answer");
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    const Talk saved = readTalk(writeTalk(window.talk().talk()).value()).value().talk;
    Job job;
    QCOMPARE(buildSlide(saved.slides[0].spec, job)->slide->caption({}),
             "The diamond of B has 3 rows, and yours has 1.");
  }

  void offersToExportTheCaseOnTheStage() {
    CheckWindow window("Diamond");
    window.startCommand("sh -c 'read x; echo A'");
    QVERIFY(window.waitForVerdict());
    click(window, "Export");
    auto& dialog = control<ExportDialog>(window);
    QTRY_VERIFY2(labelsOf(dialog).contains("One file."), qPrintable(labelsOf(dialog)));
    QVERIFY(std::ranges::any_of(dialog.findChildren<QComboBox*>(), [](const QComboBox* box) {
      return box->currentText() == "This case";
    }));
  }

  void runsOnlyTheChosenGroups() {
    CheckWindow window("Diamond");
    QMenu* menu = control<QPushButton>(window, "Cases to run").menu();
    // In older Qt, the button's menu runs an event loop of its own.
    QTimer::singleShot(0, menu, [menu] { clickEntry(*menu, menu->actions().back()); });
    click(window, "Cases to run");
    QTRY_COMPARE(control<QPushButton>(window, "Cases to run").text(), "2 of 3 groups");
    openWindow(window);
    window.startCommand(ownSolver("diamond"));
    QVERIFY(window.waitForVerdict());
    QVERIFY(window.drawn().shows("All 3 chosen cases pass"));
  }

  void saysWhyNothingWasRun() {
    CheckWindow window("Snail");
    for (const auto& [command, words] :
         {std::pair<QString, QString>{"./nothing-here", "no such file"},
          {"make && ./snail", "needs a shell"}}) {
      window.startCommand(command);
      QVERIFY(window.waitForVerdict());
      QVERIFY(window.drawn().shows(words));
    }
  }

  void endsTheCommandOnStopEscapeAndQuit() {
    for (const QString& way : QStringList{"Stop", "Escape", "Quit"}) {
      const Family family;
      CheckWindow window("Diamond");
      window.startCommand("sh " + family.script());
      QTRY_VERIFY(family.hasStarted());
      QCOMPARE(family.living(), 3);
      if (way == "Stop") {
        click(window, "Stop");
      } else {
        press(way == "Quit" ? Qt::CTRL | Qt::Key_Q : QKeyCombination(Qt::Key_Escape));
      }
      QTRY_COMPARE(family.living(), 0);
      QVERIFY(way == "Quit" || labelsOf(window).contains("Stopped after 0 of 26"));
    }
  }

  void remembersTheCommandPerKataWithoutRunningIt() {
    {
      CheckWindow window("Snail");
      window.fill("Command", "python3 a,b.py");
      window.fill("Working folder", "~/dojo");
      window.close();
    }
    CheckWindow window("Snail", TestWindow::Start::FromSettings);
    QCOMPARE(control<QLineEdit>(window, "Command").text(), "python3 a,b.py");
    QCOMPARE(window.model().setup().folderPath(), QDir::home().filePath("dojo"));
    QVERIFY(labelsOf(window).contains("not run yet"));
    click(window, "Diamond");
    QCOMPARE(control<QLineEdit>(window, "Command").text(), "");
  }

  void comparesAPastedOutput() {
    CheckWindow window("Snail");
    click(window, "Paste");
    type("[1, 2, 3, 6, 9, 8, 7, 4");
    QVERIFY(window.drawn().shows("The centre cell is missing."));
    type(", 5]");
    QVERIFY(window.drawn().shows("Your answer is right."));
    window.fill("Grid", "1 2\n3");
    QVERIFY(window.drawn().shows("The input cannot be read"));
  }

  void laysOutEveryKatasPageInASmallWindow() {
    for (const Kata& kata : allKatas()) {
      if (kata.info.check == nullptr) {
        continue;
      }
      CheckWindow window(kata.info.title);
      QCOMPARE(window.textFaults(), QStringList());
      for (const QString& command : QStringList{"sh -c 'seq 900 >&2; exit 1'", "seq 3000"}) {
        window.startCommand(command);
        QVERIFY(window.waitForVerdict());
        QCOMPARE(window.textFaults(), QStringList());
        QCOMPARE(window.size(), QSize(1024, 700));
      }
    }
  }
};

KATASCOPE_TEST(CheckWindowTest)
#include "CheckWindowTest.moc"
