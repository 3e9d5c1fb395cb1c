#include "widgets/story/StorySlide.h"

#include "app/slides/Stories.h"
#include "core/story/StoryFile.h"
#include "tests/support/Frames.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"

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

  void aProjectorShowsEveryNewLineLegibly() {
    for (const QString& name : storyNames()) {
      const StorySlide slide = storySlide(name);
      for (Step step; step.index < slide.stepCount(); step = step.next()) {
        const TextLog log = textOf(slide, {step});
        QVERIFY2(entryOf(log, slide.caption(step))->size >= 32, qPrintable(slide.caption(step)));
        const CodeChange change = CodeChange::into(slide.story(), step);
        int added = 0;
        int legible = 0;
        for (const auto& [before, after] : change.changes()) {
          const FileListing::Row row = before ? FileListing::Row() : change.after().rows[*after];
          if (row.code && !row.code->lines[row.line].empty()) {
            const auto entry = entryOf(log, QString::fromStdString(row.code->lines[row.line]));
            ++added;
            legible += entry && entry->size >= 22 ? 1 : 0;
          }
        }
        // A few changes are longer than the panel.
        QVERIFY2(legible >= std::min(added, 12), qPrintable(slide.caption(step)));
      }
    }
  }

  void aRedShowsItsTestAndTheLastChapterItsSolution() {
    QVERIFY(textOf(storySlide("diamond"), {Step(2)}).shows("TEST(drawsB)"));
    QVERIFY(textOf(storySlide("snail"), {Step(19)}).shows(" snail("));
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

  void keptLinesSlideWhileOthersLeaveAndArrive() {
    const StorySlide slide = storySlide("diamond");
    const auto at = [&](double fraction, const QString& line) {
      return entryOf(textOf(slide, {Step(3), fraction}), line);
    };
    const QString kept = "  return {\"A\"};";
    QVERIFY(at(0, kept)->bounds.top() < at(0.5, kept)->bounds.top());
    QVERIFY(at(0.5, kept)->bounds.top() < at(1, kept)->bounds.top());
    const QString removed = "Rows diamond(char /*letter*/) {";
    const QString added = "Rows diamond(char letter) {";
    QVERIFY(at(0.2, removed) && !at(0.2, added));
    QVERIFY(!at(0.9, removed) && at(0.9, added));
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
