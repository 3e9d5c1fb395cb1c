#include "core/story/Edits.h"

#include "core/story/StoryFile.h"
#include "core/story/review/Rhythm.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::story;

namespace {

std::map<std::string, Lines> codeAt(const Story& story, int index) {
  std::map<std::string, Lines> code;
  for (const auto& [name, file] : filesAt(story, Step(index))) {
    code[std::string(name)] = file->lines;
  }
  return code;
}

} // namespace

class EditsTest : public QObject {
  Q_OBJECT

  const Story sample_ = parseStory(test::sampleStory).value().story;

private slots:
  void aChapterThatIsKeptKeepsItsCode() {
    QVERIFY(rc::check([] {
      Story story;
      FileChanges files;
      ChapterSet kept;
      for (int index = 0; index < 12; ++index) {
        FileChanges next = files;
        const int content = *rc::gen::inRange(0, 3);
        story::applyChanges(next, {{*rc::gen::element<std::string>("a", "b", "c"),
                                    content == 0 ? nullptr : codeOf({std::to_string(content)})}});
        story.chapters.push_back(
            {.title = "x", .changes = changesFrom(std::exchange(files, next), next)});
        kept.insert(*rc::gen::inRange(0, 12));
      }
      const Story edited = keepOnlyChapters(story, kept).value();
      int index = 0;
      for (const int before : kept) {
        RC_ASSERT(codeAt(edited, index++) == codeAt(story, before));
      }
      RC_ASSERT(parseStory(writeStory(edited).value()).value().warnings.empty());
    }));
  }

  void aDeletionDiffersFromAnyCode() {
    const FileChanges deleted{{"a", nullptr}};
    const FileChanges written{{"a", codeOf({"x"})}};
    QVERIFY(changesFrom(deleted, written) == written);
    QVERIFY(changesFrom(written, deleted) == deleted);
    QVERIFY(changesFrom(deleted, deleted).empty());
  }

  void aMergeJoinsTheWordsAndIsGreenIfItHoldsAGreen() {
    const Chapter merged = mergeChapters(sample_, {0, 1, 2}).value().chapters.at(0);
    QCOMPARE(merged.title, "Rename the file");
    QCOMPARE(merged.text, "Nothing <b>answers</b> yet.");
    QCOMPARE(merged.notes, "Pause here.");
    QCOMPARE(merged.phase, Phase::Green);
    QVERIFY(merged.changes.contains("buzz.py") && !merged.changes.contains("fizz.py"));
  }

  void aGreenIsARefactorOnceTheSlipBeforeItIsDropped() {
    const Story story{.chapters = {{.phase = Phase::Green, .tests = {{"x", true}}},
                                   {.phase = Phase::Red, .tests = {{"x", false}}},
                                   {.phase = Phase::Green, .tests = {{"x", true}}}}};
    QCOMPARE(dropChapters(story, {1}).value().chapters.at(1).phase, Phase::Refactor);
    QCOMPARE(dropChapters(story, {0}).value().chapters.at(1).phase, Phase::Green);
  }

  void refusesAGapInAMergeAndAnEmptyStory() {
    QVERIFY(!mergeChapters(sample_, {0, 2}));
    QVERIFY(!mergeChapters(sample_, {1}));
    QVERIFY(!dropChapters(sample_, {0, 1, 2}));
  }

  void theRhythmCountsShownCodeAndFindsWhatStandsOut() {
    const auto chapter = [](Phase phase, FileChanges changes, std::vector<TestResult> tests) {
      return Chapter{
          .title = "", .phase = phase, .changes = std::move(changes), .tests = std::move(tests)};
    };
    const SharedCode nine = codeOf({"1", "2", "3", "4", "5", "6", "7", "8", "9"});
    const Rhythm rhythm = rhythmOf(
        {.chapters = {chapter(Phase::Red, {{"a", nine}}, {{"x", false}}),
                      chapter(Phase::Green, {{"README.md", nine}, {"run.sh", nine}}, {{"x", true}}),
                      chapter(Phase::Broken, {{"a", nullptr}, {"b", nine}}, {}),
                      chapter(Phase::Red, {{"test_c", codeOf({"p", "", "q"})}},
                              {{"x", false}, {"y", true}}),
                      chapter(Phase::Green, {{"test_c", codeOf({"p"})}},
                              {{"x", true}, {"y", true}})},
         .hidden = {"run.sh"}});
    QCOMPARE(rhythm.linesChanged, (std::vector{9, 0, 0, 2, 1}));
    QCOMPARE(rhythm.largestStep, Step(3));
    QCOMPARE(rhythm.longestRed, (StepRange{Step(2), Step(3)}));
    QCOMPARE(rhythm.neverFailed.size(), 1U);
    QCOMPARE(rhythm.neverFailed[0].name, "y");
    QCOMPARE(rhythm.neverFailed[0].added, Step(3));
  }
};

KATASCOPE_TEST(EditsTest)
#include "EditsTest.moc"
