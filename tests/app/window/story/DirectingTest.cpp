#include "app/present/Presenter.h"
#include "app/talks/TalkFile.h"
#include "app/window/story/StoryController.h"
#include "app/window/talk/TalkController.h"
#include "tests/support/Controls.h"
#include "tests/support/Dojos.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/stage/StageView.h"

#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

namespace {

story::Chapter chapterOfLines(int count) {
  story::Chapter chapter = saveAt(0, "a");
  Lines lines;
  for (int number = 1; number <= count; ++number) {
    lines.push_back("line" + std::to_string(number) + "x");
  }
  chapter.changes["a.py"] = story::codeOf(lines);
  return chapter;
}

QPoint pointOfLine(const TestWindow& window, int number) {
  const auto& lines = window.shown().sourceLines;
  return std::ranges::find(lines, number, &TextLog::SourceLine::number)->bounds.center().toPoint();
}

} // namespace

class DirectingTest : public QObject {
  Q_OBJECT

  QTemporaryDir home_;

  void openStoryOf(TestWindow& window, std::vector<story::Chapter> chapters) {
    window.openFile(writePair(home_.filePath("mine.story"), "", std::move(chapters)));
    QTRY_VERIFY(window.stories().isShown());
  }

private slots:
  void linesAreChosenByMouseAndKeysAndEachChoiceIsUndone() {
    TestWindow window;
    openStoryOf(window, {chapterOfLines(9)});
    QTest::mousePress(&window.stage(), Qt::LeftButton, {}, pointOfLine(window, 3));
    QTest::mouseMove(&window.stage(), pointOfLine(window, 5));
    QTest::mouseRelease(&window.stage(), Qt::LeftButton, {}, pointOfLine(window, 5));
    click(window, "Only these lines");
    QCOMPARE(window.shown().sourceLines.size(), 3U);
    QVERIFY(std::ranges::any_of(window.findChildren<QLabel*>(), [](const QLabel* label) {
      return label->isVisible() && label->text().contains("Ctrl+S saves it");
    }));
    press(Qt::SHIFT | Qt::Key_Down);
    press(Qt::Key_Down);
    press(Qt::Key_P);
    press(Qt::Key_H);
    QVERIFY(!window.shown().shows("failing"));
    const story::Direction wanted{
        .file = "a.py", .lines = story::LineRange{3, 5}, .mark = {4}, .results = false};
    QVERIFY(window.stories().spec().opened->chapters[0].show == wanted);
    press(Qt::Key_W);
    QCOMPARE(window.shown().sourceLines.size(), 9U);
    for (int edits = 0; edits < 4; ++edits) {
      press(Qt::CTRL | Qt::Key_Z);
    }
    QVERIFY(window.shown().shows("failing") && !window.stories().document().hasChanges());
  }

  void aDragMayStartOnARemovedLine() {
    story::Chapter refactor = saveAt(5, "A");
    refactor.phase = story::Phase::Refactor;
    refactor.changes["a.py"] = story::codeOf({"line1x", "other", "line3x"});
    TestWindow window;
    openStoryOf(window, {chapterOfLines(3), refactor});
    press(Qt::Key_End);
    window.settle();
    const auto& entries = window.shown().entries;
    const QRectF removed =
        std::ranges::find(entries, QString("line2x"), &TextLog::Entry::text)->bounds;
    QTest::mouseClick(&window.stage(), Qt::LeftButton, {}, removed.center().toPoint());
    press(Qt::Key_P);
    QVERIFY(window.stories().spec().opened->chapters[1].show.mark == std::set{2});
  }

  void theKeysGoThroughAChaptersPagesAndAShowStartsAtItsChapter() {
    TestWindow window;
    openStoryOf(window, {chapterOfLines(80), saveAt(5, "A")});
    press(Qt::Key_Right);
    QVERIFY(window.shown().shows("line80x") && window.shown().shows("Page 2 of 2"));
    press(Qt::Key_Right);
    QVERIFY(window.shown().shows("2. Save"));
    press(Qt::Key_F5);
    Presenter& presenter = showOf(window);
    QVERIFY(presenter.audience().stage().words().startsWith("2. Save"));
    QTest::keyClick(&presenter.audience(), Qt::Key_PageUp);
    QTest::keyClick(&presenter.audience(), Qt::Key_Escape);
    QCOMPARE(window.playback().step(), Step(0));
  }

  void addToTalkAddsWhatIsOnTheStageOrARange() {
    TestWindow window("Diamond");
    click(window, "Story");
    window.playback().seek(Step(3));
    for (const Qt::Key key : {Qt::Key_C, Qt::Key_R}) {
      const int count = window.talk().rowCount();
      press(key);
      const QString words = window.stage().words();
      press(Qt::CTRL | Qt::Key_T);
      QTRY_COMPARE(window.talk().rowCount(), count + 1);
      Job job;
      const BuiltSlide built = buildSlide(window.talk().slide(count).spec, job).value();
      QCOMPARE(built.slide->wordsAt(built.range.first), words);
    }
    chooseFromMenu(window, {"Talk", "Add Chapters to Talk…"});
    click(control<QDialog>(window), "OK");
    QTRY_COMPARE(window.talk().rowCount(), 3);
    QVERIFY(window.talk().slide(2).spec.range == (StepRange{Step(3), Step(17)}));
  }

  void aTalksCopySaysWhenItIsOutOfDateAndFollowsItsChapter() {
    story::Chapter wanted = saveAt(5, "A");
    wanted.title = "Wanted";
    TestWindow window;
    openStoryOf(window, {chapterOfLines(3), wanted});
    press(Qt::Key_End);
    press(Qt::CTRL | Qt::Key_T);
    QTRY_COMPARE(window.talk().rowCount(), 1);
    press(Qt::Key_H);
    QTRY_VERIFY(labelsOf(window).contains("Out of date in this talk: mine"));
    press(Qt::CTRL | Qt::Key_Z);
    QTRY_VERIFY(!labelsOf(window).contains("Out of date"));

    const std::string bytes = writeTalk(window.talk().talk()).value();
    QVERIFY(bytes.find(home_.path().toStdString()) == std::string::npos);
    writePair(home_.filePath("mine.story"), "", {chapterOfLines(3), saveAt(2, "a"), wanted});
    TestWindow later({}, TestWindow::Start::FromSettings);
    later.openFile(writeFile(home_.filePath("mine.kata"), QByteArray::fromStdString(bytes)));
    QTRY_VERIFY(labelsOf(later).contains("Out of date in this talk: mine"));
    click(later, "Update the story");
    QTRY_VERIFY(later.talk().slide(0).spec.range == (StepRange{Step(2), Step(2)}));
    QVERIFY(!labelsOf(later).contains("Out of date"));

    writePair(home_.filePath("mine.story"), "", {chapterOfLines(3), saveAt(2, "a")});
    const SlideSpec kept = later.talk().slide(0).spec;
    emit qGuiApp->applicationStateChanged(Qt::ApplicationActive);
    QTRY_VERIFY(labelsOf(later).contains("Out of date"));
    click(later, "Update the story");
    QTRY_VERIFY(later.findChild<QMessageBox*>());
    QVERIFY(answerMessage(later, "OK").contains("keep the older copy: 1"));
    QVERIFY(later.talk().slide(0).spec == kept);
  }
};

KATASCOPE_TEST(DirectingTest)
#include "DirectingTest.moc"
