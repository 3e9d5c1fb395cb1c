#include "core/story/Practice.h"

#include "core/story/Prediction.h"
#include "core/story/Rhythm.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::story;

class PracticeTest : public QObject {
  Q_OBJECT

  static FileChanges filesOf(const std::string& code, const std::string& tests = "a") {
    return {{"kata.py", codeOf({code})}, {"test_kata.py", codeOf({tests})}};
  }

  static Story grown() {
    Story practice;
    noteRun(practice, filesOf("0"), {Phase::Red, {{"one", false}}});
    noteRun(practice, filesOf("("), {.phase = Phase::Broken, .output = "syntax"});
    noteRun(practice, filesOf("1"), {Phase::Green, {{"one", true}}});
    noteRun(practice, filesOf("2"), {Phase::Green, {{"one", true}}});
    noteRun(practice, filesOf("2", "b"), {Phase::Green, {{"two", true}, {"one", true}}});
    noteRun(practice, filesOf("3", "b"), {Phase::Red, {{"two", true}, {"one", false}}});
    noteRun(practice, filesOf("4", "b"), {Phase::Red, {{"two", true}, {"one", false}}});
    return practice;
  }

private slots:
  void eachRunIsNamedAfterWhatItsTestsDid() {
    std::string titles;
    for (const Chapter& chapter : grown().chapters) {
      titles.append(idOf(chapter.phase)).append(" " + chapter.title + '\n');
    }
    QCOMPARE(titles, "red Ask for: one\nbroken The tests cannot run\ngreen Pass: one\n"
                     "refactor Refactor\ngreen Passes at once: two\nred Break: one\n"
                     "red Still failing: one\n");
    QCOMPARE(grown().chapters[3].changes.size(), 1U);
  }

  void aRunOnTheSameFilesRenewsTheLastChapterAndKeepsItsWords() {
    Story practice;
    noteRun(practice, filesOf("1"), {.phase = Phase::Broken});
    noteRun(practice, filesOf("1"), {Phase::Green, {{"one", true}}, "", Score{1, 26}});
    QCOMPARE(practice.chapters.at(0).title, "Passes at once: one");
    practice.chapters[0].title = "Mine";
    noteRun(practice, filesOf("1"), {Phase::Green, {{"one", true}}});
    QCOMPARE(practice.chapterCount(), 1);
    QCOMPARE(practice.chapters[0].title, "Mine");
    QCOMPARE(practice.chapters[0].score, (Score{1, 26}));
  }

  void theTestThatIsAskedAboutIsTheNewOneOrTheFailingOne() {
    const Story story = grown();
    const auto asked = [&](int index) {
      const Prediction prediction = predictionAt(story, Step(index)).value();
      return prediction.test + (prediction.passes ? " passes" : " fails");
    };
    QCOMPARE(asked(0), "one fails");
    QCOMPARE(asked(1), "one fails");
    QCOMPARE(asked(2), "one passes");
    QCOMPARE(asked(4), "two passes");
    // A question that named the test which breaks would be its own answer.
    QCOMPARE(asked(3), " passes");
    QCOMPARE(asked(5), " fails");
  }

  void aFileThatWouldNotLoadIsNotAskedAboutAsATest() {
    const Story story{.chapters = {{.phase = Phase::Red,
                                    .changes = {{"test_kata.py", codeOf({"x"})}},
                                    .tests = {{"test_kata", false}}},
                                   {.phase = Phase::Green,
                                    .changes = {{"kata.py", codeOf({"y"})}},
                                    .tests = {{"one", true}}},
                                   {.phase = Phase::Green,
                                    .changes = {{"test_kata.py", codeOf({"z"})}},
                                    .tests = {{"one", true}, {"two", true}}}}};
    QCOMPARE(predictionAt(story, Step(0)).value().test, "");
    QVERIFY(!predictionAt(story, Step(1)).value().isOnOldCode);
    QVERIFY(predictionAt(story, Step(2)).value().isOnOldCode);
  }

  void aTestThatCouldNotBeLoadedHasFailed() {
    Story story;
    noteRun(story, filesOf(""), {Phase::Red, {{"test_kata", false}}});
    noteRun(story, filesOf("1"), {Phase::Green, {{"one", true}}});
    noteRun(story, filesOf("1", "b"), {Phase::Green, {{"one", true}, {"two", true}}});
    QCOMPARE(rhythmOf(story).neverFailed.size(), 1U);
    QCOMPARE(rhythmOf(story).neverFailed[0].name, "two");
  }

  void aRenameHidesNoRed() {
    Story story;
    noteRun(story, filesOf("1"), {Phase::Green, {{"one", true}}});
    noteRun(story, filesOf("2", "b"), {Phase::Green, {{"one", true}}});
    recoverRed(story, Step(1), {Phase::Red, {{"test_kata", false}}});
    QCOMPARE(story.chapterCount(), 2);
    recoverRed(story, Step(1), {Phase::Red, {{"one", false}}});
    QCOMPARE(story.chapterCount(), 3);
  }
};

KATASCOPE_TEST(PracticeTest)
#include "PracticeTest.moc"
