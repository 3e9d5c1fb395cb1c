#include "app/slides/Stories.h"

#include "app/stories/Fingerprints.h"
#include "core/story/StoryFile.h"
#include "tests/stories/Rerun.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <rapidcheck.h>

#include <ranges>
#include <set>

using namespace katascope;
using namespace katascope::story;

namespace {

/// Whether each test passes, by name.
std::map<std::string, bool> verdictsOf(const Chapter& chapter) {
  std::map<std::string, bool> verdicts;
  for (const TestResult& result : chapter.tests) {
    verdicts[result.name] = result.passed;
  }
  return verdicts;
}

int rightIn(const Chapter& chapter) {
  return chapter.score ? static_cast<int>(chapter.score.value().right) : 0;
}

/// How a chapter breaks the rules of its phase, if it does.
std::string breachOf(const Chapter* before, const Chapter& chapter) {
  std::set<std::string> old;
  for (const TestResult& test : before ? before->tests : std::vector<TestResult>()) {
    old.insert(test.name);
  }
  const auto verdicts = verdictsOf(chapter);
  const auto any = [&](auto condition) { return std::ranges::any_of(verdicts, condition); };
  const bool adds = any([&](const auto& test) { return !old.contains(test.first); });
  const bool fails = any([](const auto& test) { return !test.second; });
  const bool afterRed = before != nullptr && before->phase == Phase::Red;
  const bool red = chapter.phase == Phase::Red;
  const auto changed = chapter.changes | std::views::keys;
  const bool changesTests = std::ranges::any_of(changed, isNamedAsTest);
  const bool changesCode = !std::ranges::all_of(changed, isNamedAsTest);
  const std::vector<std::pair<bool, std::string>> rules{
      {verdicts.size() == chapter.tests.size(), "has two tests of one name"},
      {!any([&](const auto& test) { return !test.second && old.contains(test.first); }),
       "fails an old test"},
      {fails == red, "fails a test without being red, or the reverse"},
      {adds == red, "adds a test without being red, or the reverse"},
      {afterRed == (chapter.phase == Phase::Green), "is not the green after a red"},
      {red || changesCode, "leaves the code as it was"},
      {!red || changesTests, "adds no test's code"},
      {chapter.phase == Phase::Refactor ||
           std::ranges::all_of(old, [&](const auto& name) { return verdicts.contains(name); }),
       "drops a test"},
      {chapter.phase != Phase::Refactor ||
           (before != nullptr && rightIn(chapter) >= rightIn(*before)),
       "loses score"}};
  const auto broken = std::ranges::find(rules, false, &std::pair<bool, std::string>::first);
  return broken == rules.end() ? "" : chapter.title + " " + broken->second;
}

const Story& storyNamed(const QString& name) {
  return *storyOf({name}).value();
}

std::vector<const Story*> storiesOfExhibits() {
  return {&storyNamed("diamond"), &storyNamed("snail"), &storyNamed("poker")};
}

std::vector<Phase> phasesOf(const Story& story) {
  std::vector<Phase> phases(story.chapters.size());
  std::ranges::transform(story.chapters, phases.begin(), &Chapter::phase);
  return phases;
}

const Version& versionOf(const Story& story, const Chapter& chapter) {
  return exhibitsOf(story)->versions.at(chapter.exhibit.value().version);
}

/// The scores that a story passes through.
QList<int> scoresOf(const Story& story) {
  QList<int> scores;
  for (const Chapter& chapter : story.chapters) {
    if (chapter.score && !scores.endsWith(rightIn(chapter))) {
      scores << rightIn(chapter);
    }
  }
  return scores;
}

} // namespace

class StoriesTest : public QObject {
  Q_OBJECT

private slots:
  void runningTheExhibitsAgainGivesTheShippedFile() {
    for (const QString& name : QStringList{"diamond", "poker", "snail"}) {
      const Story& story = storyNamed(name);
      const auto again =
          QByteArray::fromStdString(writeStory(rerun(story, *exhibitsOf(story)).value()).value());
      QVERIFY2(again == test::readFile(test::sourcePath("resources/stories/" + name + ".story")),
               qPrintable(name + ".story is out of date. Run ./dev stories."));
    }
  }

  void everyOtherStoryIsAsItWasRecorded() {
    const QStringList recorded =
        QDir(test::sourcePath("tests/stories/flags")).entryList(QDir::Files);
    QCOMPARE(recorded.size() + std::ssize(storiesOfExhibits()), storyNames().size());
    for (const QString& name : recorded) {
      const Story& story = storyNamed(name);
      QVERIFY2(!firstChangedSinceRecording(story), qPrintable("Run ./dev stories " + name));
      for (const Chapter& chapter : story.chapters) {
        QVERIFY(!chapter.fingerprint.empty() && !chapter.text.empty() && !chapter.notes.empty());
        QVERIFY(chapter.phase != Phase::Broken && !chapter.tests.empty());
      }
      QCOMPARE(rightIn(story.chapters.back()), story.chapters.back().score.value().of);
      QVERIFY(!story.credit.empty() && !story.road.empty() && !story.language.empty());
    }
  }

  void aStoryInAnotherLanguageHasThePhasesOfItsTwin() {
    for (const QString& name : QStringList{"diamond-java", "snail-clojure", "poker-rust"}) {
      QCOMPARE(phasesOf(storyNamed(name)), phasesOf(storyNamed(name.section('-', 0, 0))));
    }
  }

  void theFormat1FixtureOpensWholeAndIsSavedAsItWas() {
    const QString path = test::sourcePath("tests/app/models/story/format-1.story");
    const OpenedStory opened = openStory(path, Colouring::Plain).value();
    const Story& story = *opened.spec.opened;
    QVERIFY(opened.warnings.empty());
    QVERIFY(story.chapters.at(2).recovered && story.chapters.at(1).counterexample);
    QVERIFY(story.hidden.contains("solve.py") && !filesAt(story, Step(0)).contains("solve.py"));
    QCOMPARE(QByteArray::fromStdString(writeStory(story).value()), test::readFile(path));
  }

  void aTypedResultDoesNotSurviveARerun() {
    Story story = storyNamed("diamond");
    story.chapters[2].tests.back().passed = true;
    story.chapters[2].score.value().right = 26;
    const Chapter chapter = rerun(story, *exhibitsOf(story)).value().chapters[2];
    QVERIFY(!chapter.tests.back().passed && chapter.score.value().right == 1);
  }

  void tryItRunsOnlyTheCodeThatIsShown() {
    Story story = storyNamed("diamond");
    QVERIFY(exhibitsOf(story)->versionAt(story, Step(1)));
    story.chapters[1].changes.at("Diamond.cpp") = codeOf({"// edited"});
    QVERIFY(!exhibitsOf(story)->versionAt(story, Step(1)));
  }

  void eachChapterKeepsTheRulesOfItsPhase() {
    for (const Story* story : storiesOfExhibits()) {
      const Chapter* before = nullptr;
      for (const Chapter& chapter : story->chapters) {
        QCOMPARE(breachOf(before, chapter), "");
        before = &chapter;
      }
    }
  }

  void aMislabelledChapterWouldBeCaught() {
    const auto& chapters = storyNamed("diamond").chapters;
    Chapter green = chapters[3];
    green.tests = chapters[2].tests;
    QCOMPARE(breachOf(&chapters[2], green), "Fake B too fails an old test");
  }

  void scoresRiseAsTheRulesOfTheKatasPredict() {
    QCOMPARE(scoresOf(storyNamed("diamond")), (QList{0, 1, 2, 3, 4, 26}));
    QCOMPARE(scoresOf(storyNamed("snail")), (QList{1, 21}));
    // Each rise is the number of hands in the category that was just learnt.
    QList<int> poker{0};
    for (const int hands :
         {1'302'540, 1'098'240, 54'912, 624, 3744, 123'552, 5108, 9180, 36, 1024}) {
      poker << poker.back() + hands;
    }
    QCOMPARE(scoresOf(storyNamed("poker")), poker);
  }

  void eachChapterHasWordsCodeAndAnInputToTry() {
    for (const Story* story : storiesOfExhibits()) {
      QVERIFY(!story->credit.empty());
      for (const Chapter& chapter : story->chapters) {
        QVERIFY(!chapter.title.empty() && !chapter.text.empty() && !chapter.notes.empty());
        const Version& version = versionOf(*story, chapter);
        QVERIFY2(!version.lines.empty(), chapter.title.c_str());
        QVERIFY2(version.tryOn(chapter.suggestion), chapter.title.c_str());
      }
    }
  }

  void everyVersionIsShown() {
    for (const Story* story : storiesOfExhibits()) {
      std::set<std::string> versions;
      for (const Chapter& chapter : story->chapters) {
        versions.insert(chapter.exhibit.value().version);
      }
      QCOMPARE(exhibitsOf(*story)->versions.size(), versions.size());
    }
  }

  void noInputUpsetsAnyVersion() {
    QVERIFY(rc::check([] {
      const auto words = *rc::gen::resize(
          9, rc::gen::container<std::vector<std::string>>(rc::gen::element<std::string>(
                 "[", "]", "[]", "[[]]", "[1 2]", "1", "-7", "0", "at", "at 0 0", "at -1 9", "up",
                 "count 0", "count 1", "count 2x5", "\n", "Z", "é", "As", "Ad", "Ac", "Ah", "2s 3s",
                 "4s 5s", "Ks")));
      std::string input;
      for (const std::string& word : words) {
        input += word + ' ';
      }
      for (const Story* story : storiesOfExhibits()) {
        for (const Chapter& chapter : story->chapters) {
          const auto outcome = versionOf(*story, chapter).tryOn(input);
          // Inside the macro, both sides of || would be evaluated.
          const bool isSound = outcome.has_value() || (!outcome.error().message.empty() &&
                                                       outcome.error().span.end() <= input.size());
          RC_ASSERT(isSound);
        }
      }
    }));
  }

  void everyRankerAnswersOneToSevenCards() {
    for (const std::string cards : {"As Ad Ac Ah Ks Kd Kc", "As Ks Qs Js Ts 9s 8s"}) {
      for (std::size_t count = 1; count <= 7; ++count) {
        for (const auto& [name, version] : exhibitsOf(storyNamed("poker"))->versions) {
          QVERIFY(!version.tryOn(cards.substr(0, count * 3))->comparison.actual.empty());
        }
      }
    }
  }
};

KATASCOPE_TEST(StoriesTest)
#include "StoriesTest.moc"
