#include "core/story/review/Dojo.h"

#include "core/kata/Timer.h"
#include "core/story/review/Practice.h"
#include "tests/support/Dojos.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

namespace {

SharedRow rowOfSaves(std::vector<Chapter> chapters, const std::string& who = "Pair") {
  return std::make_shared<const DojoRow>(
      std::make_shared<const Story>(Story{.chapters = std::move(chapters)}), who);
}

/// Those that the rhythm's chart does not have, as "kind@chapter".
std::string momentsIn(std::vector<Chapter> chapters) {
  std::string found;
  const SharedRow row = rowOfSaves(std::move(chapters));
  for (const Highlight& one : row->highlights) {
    found += one.kind < Highlight::Kind::LongRed
                 ? std::string(idOf(one.kind)) + '@' + std::to_string(one.chapter.index + 1) + ' '
                 : "";
  }
  return found;
}

} // namespace

class DojoTest : public QObject {
  Q_OBJECT

private slots:
  void codeThatDoesNotLoadNeitherAddsATestNorHidesADeletion() {
    Chapter unloaded = saveAt(20, "m");
    unloaded.tests.front().unloaded = true;
    QCOMPARE(momentsIn({saveAt(0, "A"), saveAt(10, "Ab"), unloaded, saveAt(30, "A")}),
             "test-removed@4 ");
  }

  void aRedAcrossLunchIsNotCalledLong() {
    const SharedRow row = rowOfSaves({saveAt(0, "a"), saveAt(60, "A"), saveAt(120, "Ab"),
                                      saveAt(4320, "AB"), saveAt(4380, "AB")});
    const auto red = std::ranges::find(row->highlights, Highlight::Kind::LongRed, &Highlight::kind);
    QVERIFY(!red->standsOut() && red->label == "red across a pause");
  }

  void aTestThatComesBackIsNew() {
    const Story story{.chapters = {saveAt(0, "Ab"), saveAt(1, "A"), saveAt(2, "Ab")}};
    QVERIFY(!passedBefore(story, story.chapters.back().tests.back().name));
  }

  void aCaseThatIsAddedIsNoChangeToTheCode() {
    const auto code = std::make_shared<const ColouredLines>(Lines{"x"});
    const Story story{.chapters = {{.title = "One", .phase = Phase::Green, .score = Score{1, 1}},
                                   {.title = "Two",
                                    .phase = Phase::Green,
                                    .changes = {{"a.py", code}},
                                    .score = Score{2, 2}}}};
    QVERIFY(!isUntestedChange(story, Step(1)));
  }

  void codeThatIsNamedLikeALicenceIsNoProse() {
    QVERIFY(isProse("LICENSE") && isProse("docs/README.txt") && isProse("a.md"));
    QVERIFY(!isProse("license_plate.py") && !isProse("readme_test.go"));
  }

  void whereTestsHaveNoNamesAChangeToTheirFileMayBeANewOne() {
    const auto code = std::make_shared<const ColouredLines>(Lines{"x"});
    Story story{.chapters = {{.title = "One", .phase = Phase::Green, .score = Score{1, 3}},
                             {.title = "Two",
                              .phase = Phase::Green,
                              .changes = {{"a.py", code}},
                              .score = Score{2, 3}}}};
    QVERIFY(isUntestedChange(story, Step(1)));
    story.chapters[1].changes["test_a.py"] = code;
    QVERIFY(!isUntestedChange(story, Step(1)));
  }

  void aCleanCycleHasNoMoment() {
    QCOMPARE(momentsIn({saveAt(0, "a", 0), saveAt(1, "A", 1), saveAt(2, "Ab", 1),
                        saveAt(3, "AB", 2), saveAt(4, "AB", 2)}),
             "");
  }

  void aFailingTestThatGoesIsAMomentUnlessItIsRenamed() {
    QCOMPARE(momentsIn({saveAt(0, "Ab"), saveAt(1, "A")}), "test-removed@2 ");
    QCOMPARE(momentsIn({saveAt(0, "Ab"), saveAt(1, "AC")}), "");
    QCOMPARE(momentsIn({saveAt(0, "AB"), saveAt(1, "A")}), "");
    Chapter skipping = saveAt(1, "c");
    skipping.skipped = {"test_b"};
    QCOMPARE(momentsIn({saveAt(0, "bc"), skipping}), "test-removed@2 ");
  }

  void aTestIsAddedOnRedOnlyWhileTheOtherStillFails() {
    QCOMPARE(momentsIn({saveAt(0, "a"), saveAt(1, "ab")}), "added-on-red@2 ");
    QCOMPARE(momentsIn({saveAt(0, "a"), saveAt(1, "Ab")}), "");
    // The file did not load, and then did again.
    QCOMPARE(momentsIn({saveAt(0, "Ab"), saveAt(1, "z"), saveAt(2, "Ab")}), "");
  }

  void aScoreThatMovesUnaskedIsAMomentAndSoAreItsRules() {
    std::vector chapters{saveAt(0, "a", 0), saveAt(1, "A", 1), saveAt(2, "A", 26)};
    QCOMPARE(momentsIn(chapters), "untested-change@3 ");
    chapters[1].score.value().rules = {{"Tip", 100}, {"Walls", 0}};
    chapters[2].score.value().rules = {{"Tip", 100}, {"Walls", 100}};
    QCOMPARE(rulesMetUntested({.chapters = chapters}), std::vector<std::string>{"Walls"});
  }

  void theLongestRedGoesByTheClockAndEndsAtThePass() {
    const SharedRow row = rowOfSaves({saveAt(100, "a"), saveAt(101, "a"), saveAt(102, "A"),
                                      saveAt(110, "Ab"), saveAt(710, "AB")});
    QVERIFY2(jsonOf(*row).starts_with(R"({"who":"Pair","seconds":610,"longestRed":600,)"),
             jsonOf(*row).c_str());
    QCOMPARE(row->rhythm.longestRed.value().first, Step(3));
    QCOMPARE(cyclesOf(*row->story, row->rhythm).count, 2);
  }

  void aStoryWithNoTimesIsLaidOutByChapter() {
    std::vector chapters{saveAt(0, "a"), saveAt(1, "A"), saveAt(900, "A")};
    for (Chapter& chapter : chapters) {
      chapter.at.reset();
    }
    const Dojo dojo({rowOfSaves(chapters), rowOfSaves({saveAt(0, "a"), saveAt(60, "A")})});
    QCOMPARE(dojo.shareOf({0, Step(1)}), 0.5);
    QCOMPARE(dojo.nameOf({0, Step(1)}), "Pair, chapter 2");
    QCOMPARE(dojo.nameOf({1, Step(1)}), "Pair (2), minute 1");
  }

  void pairsOfOneNameAreToldApart() {
    const SharedRow ada = rowOfSaves({saveAt(0, "m")}, "Ada");
    const Dojo dojo({ada, ada, rowOfSaves({saveAt(0, "m")}, "Bo")});
    QCOMPARE(dojo.at(0).who + dojo.at(1).who + dojo.at(2).who, "AdaAda (2)Bo");
  }

  void aNightsPauseTakesLittleRoom() {
    const Clock clock({0, 300, 600, 86'400, 87'000});
    QCOMPARE(clock.secondsAtWork(), 1200);
    QVERIFY(clock.shareAt(86'400) - clock.shareAt(600) < 0.1);
    QVERIFY(rc::check([](const std::vector<std::uint16_t>& saves) {
      const std::vector<double> times(saves.begin(), saves.end());
      const Clock any(times);
      for (const double time : times) {
        RC_ASSERT(any.shareAt(time) >= any.shareAt(time / 2) && any.shareAt(time) <= 1 + 1e-9);
      }
    }));
  }

  void theMostTellingMomentsAreOfDifferentKindsAndPairs() {
    const Dojo dojo({rowOfSaves({saveAt(0, "Ab"), saveAt(1, "A"), saveAt(2, "Ac"), saveAt(3, "A")}),
                     rowOfSaves({saveAt(0, "a"), saveAt(60, "ab")})});
    const auto told = dojo.mostTelling(2);
    QVERIFY(told.at(0).row == 0 && told.at(0).highlight.kind == Highlight::Kind::TestRemoved);
    QVERIFY(told.at(1).row == 1 && told.at(1).highlight.kind == Highlight::Kind::AddedOnRed);
  }

  void aTimerCallsEachSwapButNoneAtItsEnd() {
    const Timer timer{10, 4};
    QCOMPARE((TimerState{timer, 239}).untilSwap(), 1);
    QVERIFY((TimerState{timer, 240}).callsSwap() && !(TimerState{timer, 250}).callsSwap());
    QVERIFY(!(TimerState{timer, 480}).untilSwap() && !(TimerState{timer, 720}).callsSwap());
    QCOMPARE(clockText((TimerState{{61}, 0}).left()), "1:01:00");
  }
};

KATASCOPE_TEST(DojoTest)
#include "DojoTest.moc"
