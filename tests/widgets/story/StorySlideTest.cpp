#include "widgets/story/StorySlide.h"

#include "app/slides/Stories.h"
#include "core/story/StoryFile.h"
#include "core/story/diff/Folding.h"
#include "core/story/diff/Outline.h"
#include "tests/support/Frames.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"
#include "widgets/story/Timeline.h"

#include <ranges>

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

namespace {

StorySlide storySlide(const QString& name) {
  const SharedStory story = storyOf({name}).value();
  return {story, comparisonScenesOf(*story)};
}

std::optional<TextLog::Entry> entryOf(const TextLog& log, const QString& text) {
  const auto found = std::ranges::find(log.entries, text, &TextLog::Entry::text);
  return found == log.entries.end() ? std::nullopt : std::optional(*found);
}

} // namespace

class StorySlideTest : public QObject {
  Q_OBJECT

private slots:
  void nothingIsCutOffOrOverlaps() {
    for (const QString& name : storyNames()) {
      const StorySlide slide = storySlide(name);
      for (Step step; step.index < slide.stepCount(); step = step.next()) {
        QCOMPARE(layoutFaults(slide, step), QStringList());
      }
    }
  }

  void allCanBeReadFromTheBack() {
    for (const QString& name : storyNames()) {
      const StorySlide slide = storySlide(name);
      for (Step step; step.index < slide.stepCount(); step = step.next()) {
        QCOMPARE(smallPrint(slide, step), QStringList());
      }
    }
  }

  void everyShippedChapterShowsEachNewLineOnSomePage() {
    for (const QString& name : storyNames()) {
      const StorySlide whole = storySlide(name);
      for (Step step(1); step <= whole.story().lastChapter(); step = step.next()) {
        const auto slide = whole.paged({step, step});
        std::set<std::pair<std::string, int>> shown;
        for (int page = 0; page < whole.pagesOf(step); ++page) {
          for (const TextLog::SourceLine& line :
               textOf(*slide, {Step(step.index + page)}).sourceLines) {
            shown.emplace(line.file, line.number);
          }
        }
        std::string file;
        for (const CodeRow& row :
             changesBetween(whole.story(), step.previous(), step, Lead::Solution)) {
          file = row.kind == CodeRow::Kind::FileName ? row.line.text : file;
          QVERIFY2(row.kind != CodeRow::Kind::Added || isBlank(row) ||
                       shown.contains({file, row.number}),
                   std::string(row.line.text).c_str());
        }
      }
    }
  }

  void aRedShowsItsTestAndTheLastChapterItsSolution() {
    QVERIFY(textOf(storySlide("diamond"), {Step(2)}).shows("TEST(drawsB)"));
    QVERIFY(textOf(storySlide("snail"), {Step(19)}).shows("Grid grid = asGrid(list);"));
    QVERIFY(textOf(storySlide("diamond"), {Step(14)}).shows("auto letter = char('A'"));
    QVERIFY(textOf(storySlide("poker"), {Step(10)}).shows("int matches = 0;"));
    const TextLog refactor = textOf(storySlide("diamond"), {Step(13)});
    QVERIFY(refactor.shows("int outer = floor;") && refactor.shows("int outer = abs(floor);"));
  }

  void aStoryNeedsNoKata() {
    const StorySlide slide(std::make_shared<Story>(parseStory(sampleStory).value().story), {});
    const TextLog red = textOf(slide, {});
    QVERIFY(red.shows("NameError: fizz") && red.shows("Nothing <b>answers</b> yet."));
    QVERIFY(textOf(slide, {Step(2)}).shows("return str(n)"));
    for (Step step; step.index < slide.stepCount(); step = step.next()) {
      QCOMPARE(layoutFaults(slide, step), QStringList());
    }
  }

  void aLongStoryWithLongWordsCanBeReadAndReached() {
    Story story{.title = std::string(300, 'T'), .closesWithRhythm = true};
    const std::string words = QString("a few more words ").repeated(40).toStdString();
    for (int index = 0; index < 400; ++index) {
      const bool red = index % 3 == 0;
      story.chapters.push_back(
          {.title = words,
           .text = index % 2 == 0 ? words : "",
           .phase = red ? Phase::Red : Phase::Green,
           .changes = {{"a.py", codeOf({std::to_string(index)})}},
           .tests = {{words + "end", !red, std::string(words).append("\n").append(words)}},
           .recovered = red});
    }
    const StorySlide slide(std::make_shared<Story>(story), {});
    for (const Step step : {Step(0), Step(199), Step(399), Step(400)}) {
      QCOMPARE(layoutFaults(slide, step), QStringList());
      QCOMPARE(smallPrint(slide, step), QStringList());
    }
    const Timeline line{story, {0, 0, 800, 56}, {Step(200)}};
    QVERIFY(line.slotAt(200).width() > 30);
    QCOMPARE(line.stepAt(line.slotAt(203).center()), Step(203));
    QCOMPARE(line.stepAt({601, 50}), Step(300));
  }

  void aRedShowsItsMessageAndAGreenTheCheckedCase() {
    const StorySlide slide = storySlide("diamond-java");
    QVERIFY(textOf(slide, {Step(1)}).shows("Smallest failure: B"));
    QVERIFY(textOf(slide, {Step(2)}).shows("Expected") &&
            !textOf(slide, {Step(2)}).shows("Smallest"));
    QVERIFY(textOf(slide, {Step(17)}).shows("For example: E"));
  }

  void theRoadsCanBeRead() {
    Job job;
    const BuiltSlide built = buildSlide({DojoSpec{roadsBeside({"diamond"}), true}}, job).value();
    QCOMPARE(roadsBeside({"diamond"}).size(), 3U);
    QCOMPARE(layoutFaults(*built.slide, {}), QStringList());
    QVERIFY(textOf(*built.slide, {}).shows("all right at chapter 16 of 18"));
    QVERIFY(roadsBeside({"poker"}).empty());
  }

  void aRemovedLineStaysAboveTheOneThatReplacesIt() {
    const StorySlide slide = storySlide("diamond");
    const auto at = [&](double fraction, const QString& line) {
      return entryOf(textOf(slide, {Step(3), fraction}), line);
    };
    const QString removed = "Rows diamond(char /*letter*/) {";
    const QString added = "Rows diamond(char letter) {";
    QVERIFY(at(0.3, removed) && !at(0.3, added));
    QVERIFY(at(1, removed).value().bounds.top() < at(1, added).value().bounds.top());
    QVERIFY(at(0.3, "  return {\"A\"};").value().bounds.top() <
            at(1, "  return {\"A\"};").value().bounds.top());
  }

  void aChangeTellsItsCauseAndNoFrameContradictsItself() {
    const StorySlide slide = storySlide("diamond");
    QStringList order;
    for (int frame = 0; frame <= 100; ++frame) {
      const TextLog log = textOf(slide, {Step(3), frame / 100.0});
      QVERIFY(!(log.shows("Green") && log.shows("failing")) &&
              !(log.shows("Red") && log.shows("passing")));
      QVERIFY(!(log.shows("passing") && log.texts().contains("wrong")));
      for (const QString& part :
           QStringList{"Green", "2 of 26", "2 of 2 passing", "letter == 'B'"}) {
        order += log.shows(part) && !order.contains(part) ? QStringList{part} : QStringList();
      }
    }
    QCOMPARE(order, (QStringList{"letter == 'B'", "2 of 2 passing", "2 of 26", "Green"}));
  }

  void shortCodeIsDrawnLarger() {
    QVERIFY(entryOf(textOf(storySlide("diamond"), {Step(1)}), "  return {\"A\"};").value().size >=
            40);
  }

  void aFrameDoesNotDependOnThoseBeforeIt() {
    const StorySlide used = storySlide("snail");
    const auto imageOf = [](const Slide& slide, Moment moment) {
      return Frame{slide, allThemes().front(), moment}.image({640, 360});
    };
    imageOf(used, {Step(19)});
    QCOMPARE(imageOf(used, {Step(11), 0.6}), imageOf(storySlide("snail"), {Step(11), 0.6}));
  }

  void aBuiltSlideHasItsScoresAndEndsWithTheCredit() {
    Job job;
    const BuiltSlide built = buildSlide({StorySpec{"diamond"}}, job).value();
    const TextLog last = textOf(*built.slide, {built.range.last});
    QVERIFY(last.shows("26 of 26") && last.shows("Seb Rose"));
    QCOMPARE(buildSlide({StorySpec{"snail"}, StepRange{Step(0), Step(20)}}, job).error().message,
             "There is no chapter 21. The chapters run from 1 to 20.");
  }
};

KATASCOPE_TEST(StorySlideTest)
#include "StorySlideTest.moc"
