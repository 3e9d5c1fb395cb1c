#include "app/models/talk/TalkModel.h"
#include "app/present/AudienceView.h"
#include "app/present/Presenter.h"
#include "app/slides/Talks.h"
#include "app/stories/StoryLibrary.h"
#include "app/system/Storage.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "tests/app/check/Family.h"
#include "tests/support/GitFolder.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace katascope;
using namespace katascope::test;

namespace {

void typeOver(const QWidget& window, const QString& box, const QString& text) {
  control(window, box).setFocus();
  press(Qt::CTRL | Qt::Key_A);
  type(text);
}

void clickRow(const QWidget& window, int row, Qt::KeyboardModifiers keys = {}) {
  auto& list = control<QListWidget>(window, "Chapters");
  list.scrollToItem(list.item(row));
  QTest::mouseClick(list.viewport(), Qt::LeftButton, keys,
                    list.visualItemRect(list.item(row)).center());
}

QDialog& askToRecord(TestWindow& window, const QString& folder) {
  chooseFromMenu(window, {"Story", "Record…"});
  auto& dialog = control<QDialog>(window);
  openWindow(dialog);
  typeOver(dialog, "Folder", folder);
  return dialog;
}

story::Story storyOnDisk(const QString& path) {
  return *openStory(path, Colouring::Plain).value().spec.opened;
}

} // namespace

class OwnStoryTest : public QObject {
  Q_OBJECT

  GitFolder repo_;
  QString path_ = repo_.beside("fizz.story");

  static QDir copies() { return {dataFolder() + "/unsaved", "*.story"}; }

  void openForEditing(TestWindow& window) {
    window.openFile(writeFile(path_, sampleStory));
    QTRY_VERIFY(window.shown().shows("1. Ask for one"));
    press(Qt::Key_F2);
  }

private slots:
  void initTestCase() { repo_.commitAdding(); }
  void cleanup() { copies().removeRecursively(); }

  void recordsEditsSavesAndPresentsAHistory() {
    TestWindow window;
    const QDialog& dialog = askToRecord(window, repo_.path());
    QTRY_VERIFY(labelsOf(dialog).contains("Commits: 6. Newest commit: Tidy"));
    typeOver(dialog, "Build", GitFolder::addingBuild);
    typeOver(dialog, "Test", GitFolder::addingTest);
    click(dialog, "Try the newest commit");
    QTRY_VERIFY(labelsOf(dialog).contains("The tests pass."));
    QVERIFY(control<QPlainTextEdit>(dialog, "Output").toPlainText().contains("pass  two"));
    click(dialog, "Record");
    QTRY_VERIFY_WITH_TIMEOUT(labelsOf(window).contains("kata (not saved)"), 30'000);
    openWindow(window);
    QVERIFY(window.shown().shows("got nothing"));

    clickRow(window, 2);
    QVERIFY(window.shown().shows("recovered") && window.shown().shows("1 of 2 failing"));
    typeOver(window, "Title", "Ask for <b>two");
    typeOver(window, "Caption", "A fake cannot add.");
    QVERIFY(window.shown().shows("3. Ask for <b>two") &&
            window.shown().shows("A fake cannot add."));
    clickRow(window, 4);
    clickRow(window, 5, Qt::ShiftModifier);
    click(window, "Merge");
    QVERIFY(window.shown().shows("5. Mend"));
    press(Qt::CTRL | Qt::Key_S);
    answerFileDialog(window, repo_.beside("adding.story"));
    QTRY_VERIFY(QFile::exists(repo_.beside("adding.story")));
    QCOMPARE(storyOnDisk(repo_.beside("adding.story")).chapters.at(2).text, "A fake cannot add.");

    openWindow(window);
    press(Qt::Key_F5);
    Presenter& show = showOf(window);
    for (int presses = 0; presses < 2; ++presses) {
      press(Qt::Key_Right);
      settle(show);
    }
    QTRY_VERIFY(show.audience().stage().paintedText().shows("The rhythm: kata"));
  }

  void suggestsCommandsAndRunsNoneUnasked() {
    const GitFolder repo;
    repo.commit("Begin", {{"Cargo.toml", "[package]"}});
    TestWindow window;
    const QDialog& dialog = askToRecord(window, repo.path());
    QTRY_COMPARE(control<QLineEdit>(dialog, "Test").text(),
                 "cargo test --no-fail-fast -- --test-threads=1 --show-output");
    typeOver(dialog, "Build", "touch " + repo.beside("ran"));
    press(Qt::Key_Return);
    choose(dialog, "Commands", "None: show only the changes");
    click(dialog, "Record");
    QTRY_VERIFY(labelsOf(window).contains("Recorded 1 chapter."));
    QVERIFY(!QFile::exists(repo.beside("ran")));
  }

  void cancellingKeepsNothingAndEndsTheCommand() {
    const Family family;
    const GitFolder repo;
    repo.commit("Begin", {{"a", "1"}});
    TestWindow window;
    const QDialog& dialog = askToRecord(window, repo.path());
    typeOver(dialog, "Test", "sh " + family.script());
    click(dialog, "Record");
    QTRY_VERIFY(family.hasStarted());
    click(dialog, "Cancel");
    QTRY_COMPARE(family.living(), 0);
    QVERIFY(labelsOf(dialog).contains("Cancelled") && !window.stories().spec().opened);
    typeOver(dialog, "Test", "no-such-runner");
    click(dialog, "Record");
    QTRY_VERIFY(labelsOf(dialog).contains("fails at every commit"));
    QVERIFY(control<QPlainTextEdit>(dialog, "Output").toPlainText().contains("not found"));
    click(dialog, "Keep it anyway");
    QVERIFY(window.stories().spec().opened);
  }

  void everyEditCanBeUndone() {
    TestWindow window;
    openForEditing(window);
    typeOver(window, "Notes", "Slowly");
    clickRow(window, 1);
    press(Qt::Key_Delete);
    QVERIFY(window.shown().shows("2. Rename the file"));
    click(window, "Keep only");
    QVERIFY(window.shown().shows("1. Rename the file") && window.shown().shows("test_fizz.py"));
    click(window, "Drop");
    QVERIFY(labelsOf(window).contains("at least one chapter"));
    click(window, "Files");
    control<QListWidget>(window, "Files on the slides").setFocus();
    press(Qt::Key_End);
    press(Qt::Key_Space);
    QVERIFY(!window.shown().shows("test_fizz.py"));
    const SharedStory hidden = window.stories().document().story();
    QVERIFY(allFileNames(*hidden).contains("test_fizz.py"));
    QVERIFY(!allFileNames(*shownPartOf(hidden)).contains("test_fizz.py"));
    click(window, "Remove from the story");
    QVERIFY(!allFileNames(*window.stories().document().story()).contains("test_fizz.py"));
    for (int edits = 0; edits < 5; ++edits) {
      QVERIFY(labelsOf(window).contains("not saved"));
      press(Qt::CTRL | Qt::Key_Z);
    }
    QVERIFY(!labelsOf(window).contains("not saved") && window.shown().shows("1. Ask for one"));
    QCOMPARE(window.stories().document().story()->chapterCount(), 3);
  }

  void noWorkIsLostToAQuitACrashOrAnotherProgram() {
    {
      TestWindow killed;
      openForEditing(killed);
      typeOver(killed, "Title", "Mine");
      killed.close();
      QVERIFY(answerMessage(killed, "Cancel").contains("not saved"));
      QTRY_VERIFY(copies().count() == 1 &&
                  readFile(copies().entryInfoList()[0].filePath()).contains("Mine"));
    }
    writeFile(path_, QByteArray(sampleStory) + '\n');
    TestWindow window;
    window.stories().document().recover();
    QVERIFY(window.shown().shows("1. Mine") && labelsOf(window).contains("recovered"));
    click(window, "Save");
    QVERIFY(answerMessage(window, "Overwrite").contains("Something else has changed"));
    QCOMPARE(storyOnDisk(path_).chapters[0].title, "Mine");
    QCOMPARE(copies().count(), 0U);
  }

  void aQuitThatIsCancelledAtTheTalkKeepsTheStoryUnsavedToo() {
    TestWindow window;
    openForEditing(window);
    typeOver(window, "Title", "Mine");
    window.talks().document().setTheme("dark");
    window.close();
    QVERIFY(answerMessage(window, "Discard").contains(".story"));
    QVERIFY(answerMessage(window, "Cancel").contains("Untitled talk"));
    QVERIFY(window.stories().document().hasChanges());
  }

  void theEditorKeepsTheKeyboardWhenTwoPagesHoldTheStory() {
    TestWindow window("Diamond");
    openForEditing(window);
    press(Qt::Key_F2);
    click(window, "Snail");
    chooseFromMenu(window, {"Story", "Back to My Story"});
    openWindow(window);
    press(Qt::Key_F2);
    typeOver(window, "Title", "Hello there");
    QCOMPARE(window.stories().document().story()->chapters[0].title, "Hello there");
  }

  void aShippedStoryIsRewordedAsACopy() {
    TestWindow window("Diamond");
    click(window, "Story");
    choose(window, "Story", "Recycled tests · Python");
    click(window, "Edit a copy");
    typeOver(window, "Title", "Frag nach A");
    click(window, "Save");
    answerFileDialog(window, repo_.beside("copy v1.2"));
    QTRY_VERIFY(QFile::exists(repo_.beside("copy v1.2.story")));
    QCOMPARE(storyOnDisk(repo_.beside("copy v1.2.story")).chapters[0].title, "Frag nach A");
    QVERIFY(storyOf({"diamond-recycled"}).value()->chapters[0].title != "Frag nach A");
  }

  void aTalkHoldsTheStoryOnceAndNeedsNoOtherFile() {
    TestWindow window;
    openForEditing(window);
    click(window, "Done");
    for (const int slides : {1, 2}) {
      window.stage().setFocus();
      press(Qt::Key_Right);
      press(Qt::CTRL | Qt::Key_T);
      QTRY_COMPARE(window.talk().rowCount(), slides);
    }
    press(Qt::CTRL | Qt::Key_S);
    const QString talk = repo_.beside("talk.kata");
    answerFileDialog(window, talk);
    QTRY_VERIFY(QFile::exists(talk));
    QFile::remove(path_);
    QCOMPARE(readFile(talk).count("\"FizzBuzz\""), 1);
    QVERIFY(!readFile(talk).contains(repo_.beside("").toUtf8()));
    QCOMPARE(runProgram({"verify", talk}).exitCode, 0);
  }

  void theChartsShowTheRoadsAndLeadBackToAChapter() {
    TestWindow window("Diamond");
    click(window, "Story");
    press(Qt::Key_S);
    for (const char* words :
         {"By example", "all right at chapter 16 of 18", "Properties", "Recycled tests"}) {
      QVERIFY2(control<StageView>(window, "Board").words().contains(QString::fromUtf8(words)),
               words);
    }
    press(Qt::Key_Escape);
    press(Qt::Key_R);
    const auto& texts = window.shown().entries;
    const QRectF twelve = std::ranges::find(texts, QString("12"), &TextLog::Entry::text)->bounds;
    QTest::mouseClick(&window.stage(), Qt::LeftButton, {}, twelve.center().toPoint());
    QVERIFY(window.shown().shows("12. ") && !window.shown().shows("Largest step"));
  }
};

KATASCOPE_TEST(OwnStoryTest)
#include "OwnStoryTest.moc"
