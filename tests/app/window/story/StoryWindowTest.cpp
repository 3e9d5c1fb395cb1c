#include "app/window/story/StoryPage.h"
#include "tests/support/Drop.h"
#include "tests/support/Program.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/StoryWidget.h"
#include "widgets/story/Timeline.h"
#include "widgets/story/pictures/TablePicture.h"

#include <QClipboard>
#include <QComboBox>
#include <QMimeData>

#include <ranges>

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

namespace {

class StoryWindow : public TestWindow {
public:
  explicit StoryWindow(const QString& kataTab) : TestWindow(kataTab) { click(*this, "Story"); }

  StoryModel& model() const { return dynamic_cast<StoryPage&>(*pages().page()).model(); }
  StoryLayout areas() const { return dynamic_cast<StoryWidget&>(stage()).slideLayout(); }

  void clickStage(QPointF point, Qt::KeyboardModifiers keys = {}) const {
    QTest::mouseClick(&stage(), Qt::LeftButton, keys, point.toPoint());
    settle();
  }
  void clickChapter(int number, Qt::KeyboardModifiers keys = {}) const {
    clickStage(Timeline{model().story(), areas().timeline}.slotAt(number - 1).center(), keys);
  }
  void clickText(const QString& text) const {
    const auto& entries = shown().entries;
    clickStage(std::ranges::find(entries, text, &TextLog::Entry::text)->bounds.center());
  }

  /// Once for each page of the chapter that is still to come that way, and once more.
  void pressThroughPages(Qt::Key key) const {
    const QRegularExpressionMatch page =
        QRegularExpression(R"(Page (\d) of (\d))").match(shown().texts().join(u'\n'));
    const int at = page.captured(1).toInt();
    const int presses = key == Qt::Key_Right ? page.captured(2).toInt() - at + 1 : std::max(1, at);
    for (int count = 0; count < presses; ++count) {
      press(key);
    }
  }

  /// Whether the stage and the side column show this chapter, with the right colour of bar.
  bool showsChapter(Step step) const {
    const Chapter& chapter = model().story().at(step);
    const TextLog& log = shown();
    return log.shows(headingOf(model().story(), step)) &&
           log.shows(QString::fromStdString(chapter.text)) &&
           log.shows(" failing") == (chapter.phase == Phase::Red);
  }
};

} // namespace

class StoryWindowTest : public QObject {
  Q_OBJECT

private slots:
  void stepsThroughEveryStoryBothWays() {
    for (const Kata& kata : allKatas() | std::views::filter(&Kata::exhibits)) {
      const StoryWindow window(kata.info.title);
      const int count = window.model().story().stepCount();
      for (int index = 0; index < count; ++index) {
        QVERIFY2(window.showsChapter(Step(index)), qPrintable(window.stage().caption()));
        window.pressThroughPages(Qt::Key_Right);
      }
      for (int index = count - 1; index >= 0; --index) {
        QVERIFY2(window.showsChapter(Step(index)), qPrintable(window.stage().caption()));
        window.pressThroughPages(Qt::Key_Left);
      }
    }
  }

  void notesShowOnceATalkIsOpen() {
    const StoryWindow window("Diamond");
    const QString notes = QString::fromStdString(window.model().chapter().notes);
    QVERIFY(!labelsOf(window).contains(notes));
    press(Qt::CTRL | Qt::Key_T);
    QTRY_VERIFY(labelsOf(window).contains(notes));
  }

  void theTimelineAndTheListReachAnyChapter() {
    const StoryWindow window("Diamond");
    window.clickChapter(16);
    QVERIFY(window.showsChapter(Step(15)));
    QTRY_VERIFY(window.shown().shows("26 of 26"));
    choose(window, "Chapter", "3. Ask for B");
    QVERIFY(window.showsChapter(Step(2)));
    QVERIFY(labelsOf(window).contains("Chapter 3 of 18"));
  }

  void triesAnyInputOnEachChapter() {
    StoryWindow window("Diamond");
    window.clickChapter(15);
    press(Qt::CTRL | Qt::Key_L);
    type("e");
    QTRY_VERIFY(labelsOf(window).contains("Chapter 15 gets this wrong"));
    QVERIFY(window.shown().shows("Try it: E"));
    press(Qt::Key_PageDown);
    QTRY_VERIFY(labelsOf(window).contains("Chapter 16 gets this right"));
    type("<b>");
    QTRY_VERIFY(labelsOf(window).contains("column 2: \"<b>\" follows the letter E"));
    press(Qt::CTRL | Qt::Key_L);
    type("q");
    QTRY_VERIFY(window.shown().shows("Try it: Q"));
    QVERIFY(!window.stage().isOutOfDate());
    type("7");
    QTRY_VERIFY(window.stage().isOutOfDate());
  }

  void aClickOnATestShowsItsResult() {
    const StoryWindow window("Snail");
    const TestResult& test = window.model().chapter().tests.back();
    const QString name = QString::fromStdString(test.name);
    window.clickText(name);
    QVERIFY(window.shown().texts().contains(
        QString::fromStdString(test.outcome.value().comparison.expected)));
    QCOMPARE(control<QComboBox>(window, "Picture").currentText(), name);
  }

  void aClickOnTheTableDealsSuchAHand() {
    const StoryWindow window(findKata("poker").value()->info.title);
    window.clickChapter(23);
    QVERIFY(window.shown().shows("1,024 wrong"));
    window.clickText("1,020");
    QTRY_VERIFY(window.model().trial());
    QCOMPARE(window.model().trial()->comparison.expected, "straight");
    QCOMPARE(window.model().trial()->comparison.actual, "high-card");
    QVERIFY(window.shown().shows("Try it: 2"));

    choose(window, "Try a mistake", "straight flush taken for flush: 4");
    QTRY_VERIFY(window.model().trial());
    QCOMPARE(window.model().trial()->comparison.actual, "flush");
    window.stage().setFocus();
    press(Qt::Key_M);
    QVERIFY(window.shown().shows("1,020"));
  }

  void comparesAnyTwoChapters() {
    const StoryWindow window("Diamond");
    window.clickChapter(18);
    window.clickChapter(4, Qt::ShiftModifier);
    QVERIFY(window.shown().shows("\"B B\",") && window.shown().shows("struct Shape {"));
    QCOMPARE(window.shown().cutOff(window.stage().size()), QStringList());
    QCOMPARE(window.shown().overlaps(), QStringList());
    press(Qt::Key_C);
    QVERIFY(!window.shown().shows("4. Fake B too"));
    press(Qt::Key_C);
    QCOMPARE(control<QComboBox>(window, "Compare with").currentText(), "17. Name the loop's ends");
  }

  void longCodeScrollsAndCopiesWhole() {
    const StoryWindow window("Snail");
    window.clickChapter(18);
    const QString firstLine = "Cell ahead(Cell cell, Heading heading) {";
    QVERIFY(window.shown().shows("optional<Row> snail("));
    QVERIFY(!window.shown().shows("auto [row, column] = cell;"));
    for (int presses = 0; presses < 30; ++presses) {
      press(Qt::Key_Up);
    }
    QVERIFY(window.shown().shows(firstLine) && window.shown().shows("auto [row, column] = cell;"));
    press(Qt::CTRL | Qt::Key_C);
    QVERIFY(QGuiApplication::clipboard()->text().startsWith(firstLine));
    QVERIFY(QGuiApplication::clipboard()->text().contains("  return result;\n}\n\nTEST("));
  }

  void opensADroppedStoryFileAndReturnsToTheShippedOne() {
    const QTemporaryDir folder;
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(writeFile(folder.filePath("fizz.story"), sampleStory))});
    StoryWindow window("Snail");
    drop(window, file);
    QTRY_VERIFY(window.shown().shows("1. Ask for one"));
    window.stage().setFocus();
    press(Qt::Key_Right);
    QVERIFY(window.showsChapter(Step(1)) && window.shown().shows("return '1'"));
    const auto& lines = *window.model().chapter().changes.at("fizz.py");
    QVERIFY2(!lines.colours.empty(), "Python is coloured");
    control<QComboBox>(window, "Story").setFocus();
    press(Qt::Key_Home);
    QTRY_COMPARE(window.model().story().kata, "snail");
  }

  void reopensAtTheSameChapter() {
    {
      StoryWindow window("Snail");
      window.clickChapter(7);
      window.close();
    }
    const TestWindow window({}, TestWindow::Start::FromSettings);
    QVERIFY(window.shown().shows("7. Remember the trail"));
  }
};

KATASCOPE_TEST(StoryWindowTest)
#include "StoryWindowTest.moc"
