#include "app/katas/Kata.h"
#include "app/models/StoredInput.h"
#include "app/slides/Talks.h"
#include "app/slides/Thumbnails.h"
#include "app/system/Storage.h"
#include "app/window/talk/SlideList.h"
#include "app/window/talk/TalkController.h"
#include "tests/support/Drop.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class TalkFilesTest : public QObject {
  Q_OBJECT

  /// A window whose talk of one slide, from the file, has been given a second.
  struct Editing : TestWindow {
    explicit Editing(const QString& path) {
      talks().document().adopt(readTalkFile(path).value(), path);
      QCoreApplication::processEvents();
      click(*this, "Duplicate");
    }
  };

  static QDir copies() { return {dataFolder() + "/unsaved", "*.kata"}; }
  int slidesOnDisk() const { return readTalkFile(path_).value().talk.slideCount(); }

  QTemporaryDir folder_;
  QString path_ = folder_.filePath("talk.kata");

private slots:
  void init() {
    writeFile(path_, talkFileOf("{'title': 'a'}"));
    copies().removeRecursively();
  }

  void opensADroppedTalkAndListsItAsRecent() {
    TestWindow window;
    QMimeData dropped;
    dropped.setUrls({QUrl::fromLocalFile(path_)});
    drop(window, dropped);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    press(Qt::CTRL | Qt::Key_N);
    QCOMPARE(window.talk().rowCount(), 0);
    chooseFromMenu(window, {"File", "Recent Talks", "talk.kata in " + folder_.path()});
    QTRY_COMPARE(window.talk().rowCount(), 1);
  }

  void opensAnExampleAndSavesItOnlyAsACopy() {
    TestWindow window;
    chooseFromMenu(window, {"Talk", "Example Talks", "Diamond: let the loop appear"});
    QTRY_VERIFY(window.talk().rowCount() > 10);
    openWindow(window);
    press(Qt::CTRL | Qt::Key_S);
    answerFileDialog(window, folder_.filePath("copy.kata"));
    QCOMPARE(readFile(folder_.filePath("copy.kata")), readFile(":/talks/diamond.kata"));
  }

  void refusesABrokenFileAndKeepsTheOpenTalk() {
    Editing window(path_);
    window.openFile(writeFile(folder_.filePath("bad.kata"),
                              talkFileOf("{'title': 'x'}, {'kata': 'diamond', 'input': 7}")));
    QVERIFY(answerMessage(window, "OK").contains("Slide 2: \"input\" holds"));
    QCOMPARE(window.talk().rowCount(), 2);
    QVERIFY(window.isWindowModified());
  }

  void keepsAndMarksASlideWhoseInputIsRefused() {
    TestWindow window;
    window.openFile(writeFile(path_, talkFileOf("{'kata': 'snail', 'input': '// 1 2\\n// 3 4'}")));
    QTRY_COMPARE(window.talk().rowCount(), 1);
    QVERIFY(labelsOf(window).contains("The slide is kept"));
    QTRY_COMPARE(control<SlideList>(window).model()->index(0, 0).data(Thumbnails::ProblemRole),
                 "Cannot be shown");
  }

  void marksASlideWhosePictureIsMissing() {
    TestWindow window;
    window.openFile(
        writeFile(path_, talkFileOf("{'text': '![A dot](dot.png)'}").replace(": 1", ": 2")));
    QTRY_COMPARE(window.talk().rowCount(), 1);
    QTRY_COMPARE(control<SlideList>(window).model()->index(0, 0).data(Thumbnails::ProblemRole),
                 "A picture cannot be shown");
  }

  void asksBeforeClosingWithChanges() {
    for (const QString& answer : QStringList{"Discard", "Save"}) {
      Editing window(path_);
      QVERIFY(!window.close());
      QVERIFY(answerMessage(window, "Cancel").contains("talk.kata"));
      QVERIFY(window.isVisible());
      QTRY_COMPARE(copies().count(), 1U);
      QVERIFY(!window.close());
      answerMessage(window, answer);
      QTRY_VERIFY(!window.isVisible());
      QCOMPARE(slidesOnDisk(), answer == "Save" ? 2 : 1);
      QCOMPARE(copies().count(), 0U);
    }
  }

  void reopensWhatItHasJustSaved() {
    Editing window(path_);
    window.openFile(path_);
    answerMessage(window, "Save");
    QTRY_VERIFY(!window.talks().document().history().canUndo());
    QCOMPARE(window.talk().rowCount(), 2);
  }

  void staysOpenWhenSavingOnTheWayOutFails() {
    auto gone = std::make_unique<QTemporaryDir>();
    Editing window(writeFile(gone->filePath("talk.kata"), readFile(path_)));
    gone.reset();
    window.close();
    answerMessage(window, "Save");
    QVERIFY(answerMessage(window, "OK").contains("Cannot write"));
    QVERIFY(window.isVisible() && window.isWindowModified());
  }

  void asksBeforeSavingOverSomeoneElsesChange() {
    Editing window(path_);
    writeFile(path_, talkFileOf("{'title': 'b'}"));
    press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(slidesOnDisk(), 1);
    answerMessage(window, "Overwrite");
    QCOMPARE(slidesOnDisk(), 2);
  }

  void offersANameThatIsNotInUse() {
    QFileDialog().setDirectory(folder_.path()); // the next dialog opens where the last one was
    writeFile(folder_.filePath("Untitled talk.kata"), "");
    TestWindow window;
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    press(Qt::CTRL | Qt::Key_S);
    auto& dialog = control<QFileDialog>(window);
    QCOMPARE(dialog.selectedFiles(), QStringList{folder_.filePath("Untitled talk-2.kata")});
    dialog.reject();
  }

  void aWarningOnTheFileGoesWithTheFirstEdit() {
    TestWindow window;
    window.talks().document().adopt({readTalkFile(path_).value().talk, {{"Slide 1 is odd."}}},
                                    path_);
    QCoreApplication::processEvents();
    press(Qt::CTRL | Qt::Key_S);
    QVERIFY(labelsOf(window).contains("is odd"));
    click(window, "Duplicate");
    QVERIFY(!labelsOf(window).contains("is odd"));
  }

  void bringsBackUnsavedWorkButNotThatOfAWindowThatIsOpen() {
    {
      const Editing killed(path_);
      QTRY_COMPARE(copies().count(), 1U);
      TestWindow second;
      second.talks().document().recover();
      QCOMPARE(second.talk().rowCount(), 0);
    }
    TestWindow window;
    window.talks().document().recover();
    QCOMPARE(window.talk().rowCount(), 2);
    QVERIFY(window.isWindowModified());
    QVERIFY(labelsOf(window).contains("recovered"));
    press(Qt::CTRL | Qt::Key_S);
    QCOMPARE(slidesOnDisk(), 2);
    QCOMPARE(copies().count(), 0U);
  }

  void recoveredWorkAsksBeforeSavingOverAChangeThatItNeverSaw() {
    {
      const Editing killed(path_);
      writeFile(path_, talkFileOf("{'title': 'b'}"));
      QTRY_COMPARE(copies().count(), 1U);
    }
    TestWindow window;
    window.talks().document().recover();
    press(Qt::CTRL | Qt::Key_S);
    QVERIFY(answerMessage(window, "Cancel").contains("Something else has changed"));
    QCOMPARE(slidesOnDisk(), 1);
  }

  void keepsWhatIsBeingTypedWithoutACleanClose() {
    {
      TestWindow killed("Snail");
      killed.enter("count 7");
      QTRY_COMPARE(*storedInput(findKata("snail").value()->info).text, "count 7");
      press(Qt::CTRL | Qt::SHIFT | Qt::Key_T);
      openWindow(control<QDialog>(killed));
      type("Half a thought");
      QTRY_VERIFY(copies().count() == 1 &&
                  readFile(copies().entryInfoList()[0].filePath()).contains("Half a thought"));
    }
    TestWindow window({}, TestWindow::Start::FromSettings);
    window.talks().document().recover();
    QCOMPARE(window.talk().slide(0).spec, (SlideSpec{TextSpec{"Half a thought", ""}}));
    QVERIFY(labelsOf(window).contains("7 × 7"));
  }

  void setsDamagedUnsavedWorkAside() {
    QVERIFY(copies().mkpath("."));
    writeFile(copies().filePath("left.kata"), "{ half");
    TestWindow window;
    window.talks().document().recover();
    QVERIFY(answerMessage(window, "OK").contains("left.txt"));
    QCOMPARE(readFile(copies().filePath("left.txt")), "{ half");
    QCOMPARE(copies().count(), 0U);
  }
};

KATASCOPE_TEST(TalkFilesTest)
#include "TalkFilesTest.moc"
