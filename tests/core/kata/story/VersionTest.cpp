#include "core/kata/story/Story.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::story;

namespace {

/// Gets every other case of ten right, and counts the cases that it is asked.
std::shared_ptr<const Version> halfRight(int& asked) {
  return std::make_shared<Version>("", nullptr, [&asked](const Progress& progress) {
    return countRight(
        10, [&](int index) { return ++asked > 0 && index % 2 == 0; }, progress);
  });
}

} // namespace

class VersionTest : public QObject {
  Q_OBJECT

private slots:
  void countsOnceForChaptersThatShareIt() {
    int asked = 0;
    const Chapter chapter{.version = halfRight(asked)};
    const Story story{.chapters = {chapter, chapter}};
    QVERIFY(!isCounted(story, Step(0)));
    countUpTo(story, Step(1), [](double) { return true; });
    QVERIFY(isCounted(story, Step(1)));
    QCOMPARE(*chapter.version->score(), (Score{5, 10}));
    QCOMPARE(asked, 10);
  }

  void keepsNothingOfACancelledCount() {
    int asked = 0;
    const auto version = halfRight(asked);
    QVERIFY(!version->score([&](double) { return version->countedShare() < 0.25; }));
    QCOMPARE(asked, 3);
    QVERIFY(!version->knownScore());
    QCOMPARE(version->score()->right, 5);
  }

  void runsTestsAfreshEachTime() {
    std::string answer = "no";
    const Chapter chapter{.tests = {{"yes", true, [&] { return Outcome{{"", "yes", answer}}; }}}};
    QVERIFY(!runTests(chapter).front().outcome.passed());
    answer = "yes";
    QVERIFY(runTests(chapter).front().outcome.passed());
  }

  void numbersChaptersFromOne() {
    const Story story{.chapters = std::vector<Chapter>(3)};
    QCOMPARE(stepOfChapter(story, "3").value(), Step(2));
    for (const char* number : {"0", "4", "-1", "", "2x", "1.5", "99999999999"}) {
      QVERIFY2(!stepOfChapter(story, number), number);
    }
  }
};

KATASCOPE_TEST(VersionTest)
#include "VersionTest.moc"
