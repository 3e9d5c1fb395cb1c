#include "core/story/review/Practice.h"

#include "core/story/diff/Renaming.h"
#include "core/story/review/Prediction.h"
#include "core/story/review/Rhythm.h"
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

  void aTitleNamesWhatWasLostOrBroken() {
    const auto titleAfter = [](Results results) {
      Story practice;
      noteRun(practice, filesOf("0"), {Phase::Red, {{"one", false}, {"two", true}}});
      noteRun(practice, filesOf("1"), std::move(results));
      return practice.chapters.back().title;
    };
    QCOMPARE(titleAfter({Phase::Green, {{"two", true}}}), "Remove: one");
    QCOMPARE(titleAfter({.phase = Phase::Green, .tests = {{"two", true}}, .skipped = {"one"}}),
             "Skip: one");
    QCOMPARE(titleAfter({Phase::Red, {{"one", true}, {"two", false}}}), "Break: two");
    QCOMPARE(titleAfter({Phase::Red, {{"one", true}, {"two", true}}}), "The tests fail");
    QCOMPARE(titleAfter({.phase = Phase::Broken, .cause = "It did not end within 1 s."}),
             "Never ends");
  }

  void onlyNewNamesMakeARename() {
    const auto isRename = [](const std::string& code, const std::string& tests) {
      Story story;
      noteRun(story,
              filesOf("def total(a): return 'W' if a else True", "it('adds', total(1) == 'W')"),
              {Phase::Green, {{"adds", true}}});
      noteRun(story, filesOf(code, tests), {Phase::Green, {{"sums", true}}});
      return story.chapters.back().phase == Phase::Refactor && !mayHideRed(story, Step(1)) &&
             newTestsAt(story, Step(1)) == std::vector{false};
    };
    QVERIFY(isRename("def sum_up(b): return 'W' if b else True", "it('sums', sum_up(1) == 'W')"));
    QVERIFY(isRename("def total(a): return 'W' if a else True", "it('sums', total(1) == 'W')"));
    QVERIFY(onlyRenames(filesOf("a = 1"),
                        {{"kata.py", codeOf({"# One", "b = 1"})}, {"README.md", codeOf({"b"})}}));
    QVERIFY(!isRename("def total(a): return 'W' if a else True", "it('sums', total(2) == 'W')"));
    QVERIFY(!isRename("def total(a): return 'B' if a else True", "it('sums', total(1) == 'B')"));
    QVERIFY(!isRename("def total(a): return 'W' if a else False", "it('sums', total(1) == 'W')"));
    QVERIFY(
        !isRename("def total(a): return 'W' if total else True", "it('sums', total(1) == 'W')"));
  }

  void aRedIsRecoveredFromTestsThatCloseAFileOfRust() {
    Story story;
    noteRun(story, {{"lib.rs", codeOf({"1", "#[cfg(test)]", "a"})}}, {Phase::Green, {{"a", true}}});
    noteRun(story, {{"lib.rs", codeOf({"2", "#[cfg(test)]", "a", "b"})}},
            {Phase::Green, {{"a", true}, {"b", true}}});
    QVERIFY(mayHideRed(story, Step(1)));
    recoverRed(story, Step(1), {Phase::Red, {{"a", true}, {"b", false}}});
    QCOMPARE(filesAt(story, Step(1)).at("lib.rs")->lines, (Lines{"1", "#[cfg(test)]", "a", "b"}));
    QCOMPARE(filesAt(story, Step(2)).at("lib.rs")->lines.front(), "2");
  }

  void aMoveHidesNoRed() {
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
