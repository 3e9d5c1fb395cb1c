#include "core/story/StoryFile.h"

#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::story;

namespace {

/// The sample with its first `from` replaced.
std::string sampleWith(const std::string& from, const std::string& to) {
  std::string text = test::sampleStory;
  return text.replace(text.find(from), from.size(), to);
}

std::string refusalOf(const std::string& text) {
  const auto reading = parseStory(text);
  return reading ? "it was read" : describe(reading.error());
}

std::string storyOfChapters(std::size_t count) {
  std::string chapters;
  for (std::size_t i = 0; i < count; ++i) {
    chapters += std::string(i > 0 ? "," : "") + R"({"title": "x"})";
  }
  return R"({"format": 1, "chapters": [)" + chapters + "]}";
}

} // namespace

class StoryFileTest : public QObject {
  Q_OBJECT

private slots:
  void aNumberThatLacksItsCommaIsTheOneNamed() {
    QVERIFY(describe(parseStory(R"({"format":1 2})").error())
                .starts_with(R"(line 1, column 13: This is not JSON: "2")"));
    QVERIFY(describe(parseStory(R"({"format":1x})").error())
                .starts_with(R"(line 1, column 12: This is not JSON: "x")"));
  }

  void aChapterHoldsOnlyTheFilesThatItChanges() {
    const Story story = parseStory(test::sampleStory).value().story;
    QCOMPARE(filesAt(story, Step(1)).at("fizz.py")->lines,
             (Lines{"def fizz(n):", "    return '1'"}));
    const Files last = filesAt(story, Step(2));
    QVERIFY(last.contains("test_fizz.py") && last.contains("buzz.py") && !last.contains("fizz.py"));
    QCOMPARE(story.chapters[0].tests.at(0).message, "NameError: fizz");
  }

  void keepsAndNamesKeysThatItDoesNotKnow() {
    const auto reading = parseStory(sampleWith(R"("notes")", R"("mood": [1, 2], "notes")")).value();
    QCOMPARE(reading.warnings.size(), 1U);
    QVERIFY(reading.warnings[0].message.starts_with("Chapter 2: "));
    const std::string written = writeStory(reading.story).value();
    QVERIFY(written.find("\"mood\"") != std::string::npos);
    QCOMPARE(writeStory(parseStory(written).value().story).value(), written);
  }

  void aKeyThatWasNullIsWrittenOnceWhenItGetsAValue() {
    Story story =
        parseStory(sampleWith(R"("chapters")", R"("testFiles": null, "chapters")")).value().story;
    story.testFiles = FileNames{"fizz.py"};
    QVERIFY(parseStory(writeStory(story).value()).value().story.testFiles == story.testFiles);
  }

  void aRefusalNamesThePlaceAndTheCause() {
    const std::vector<std::array<std::string, 4>> faults{
        {"\"green\"", "\"blue\"", "Chapter 2", "red, green"},
        {"\"passed\": true", "\"passed\": 1", "Chapter 2", "passed"},
        {"buzz.py", "../buzz.py", "Chapter 3", "cannot name a file"},
        {"buzz.py", "/buzz.py", "Chapter 3", "cannot name a file"},
        {R"("title": "Fake it", )", "", "Chapter 2", "title"},
        {"\"format\": 1", "\"format\": 2", "format", "newer"},
        {"\"green\",", "\"green\"", "line 5", ""},
        {"return str(n)", std::string(maxShownFileBytes, 'x'), "Chapter 3", "256 KB"}};
    for (const auto& [from, to, place, cause] : faults) {
      const QString words = QString::fromStdString(refusalOf(sampleWith(from, to)));
      QVERIFY2(words.contains(QString::fromStdString(place)) &&
                   words.contains(QString::fromStdString(cause)),
               qPrintable(words));
    }
  }

  void holdsFromOneChapterToTheLimit() {
    QVERIFY(!parseStory(storyOfChapters(0)));
    QVERIFY(parseStory(storyOfChapters(maxChapters)));
    QVERIFY(refusalOf(storyOfChapters(maxChapters + 1)).ends_with("2,000 chapters."));
  }

  void resultsDecideThePhase() {
    const Chapter red{.title = "", .phase = Phase::Red, .tests = {{"a", false}}};
    const Chapter green{.title = "", .phase = Phase::Green, .tests = {{"a", true}}};
    QCOMPARE(phaseAfter(nullptr, red.tests), Phase::Red);
    QCOMPARE(phaseAfter(&red, green.tests), Phase::Green);
    QCOMPARE(phaseAfter(&green, green.tests), Phase::Refactor);
    QCOMPARE(phaseAfter(&green, {{"a", true}, {"b", true}}), Phase::Green);
  }
};

KATASCOPE_TEST(StoryFileTest)
#include "StoryFileTest.moc"
