#include "app/slides/BuiltSlide.h"
#include "core/story/StoryFile.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/story/ChapterWords.h"
#include "widgets/story/StorySlide.h"
#include "widgets/story/pictures/FailureValues.h"
#include "widgets/story/pictures/MessagePicture.h"

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

namespace {

Lines numbered(const std::string& stem, int count) {
  Lines lines;
  for (int number = 1; number <= count; ++number) {
    lines.push_back(stem + std::to_string(number) + "x");
  }
  return lines;
}

BuiltSlide builtOf(const Story& story, StepRange range, bool asks = false) {
  Job job;
  return buildSlide({.content = StorySpec{"mine", std::make_shared<const Story>(story)},
                     .range = range,
                     .asks = asks},
                    job)
      .value();
}

QStringList pagesIn(const BuiltSlide& built) {
  QStringList pages;
  for (Step step = built.range.first; step <= built.range.last; step = step.next()) {
    pages << textOf(*built.slide, {step}).texts().join('\n');
  }
  return pages;
}

/// A solution of so many functions, of which a new test calls one through a helper.
Story askedStory(int functions, bool passed) {
  Lines code;
  for (const std::string& name : numbered("part", functions)) {
    code.insert(code.end(), {"def " + name + "():", "    a = 1", "    return value_" + name});
  }
  const Lines helper{"def play():", "    return part9x()", "def test_a():", "    pass"};
  Lines tests = helper;
  tests.insert(tests.end(), {"def test_b():", "    assert play()"});
  return {.chapters = {{.title = "One",
                        .phase = Phase::Green,
                        .changes = {{"game.py", codeOf(code)}, {"test_game.py", codeOf(helper)}},
                        .tests = {{"test_a", true}}},
                       {.title = "The verdict",
                        .phase = passed ? Phase::Green : Phase::Red,
                        .changes = {{"test_game.py", codeOf(tests)}},
                        .tests = {{"test_a", true}, {"test_b", passed, passed ? "" : "boom"}}}}};
}

} // namespace

class RecordedSlideTest : public QObject {
  Q_OBJECT

private slots:
  void aLongChangeAndALongCaptionGoOnAndChaptersKeepTheirNumbers() {
    const std::string words =
        QString("Many words come first. ").repeated(14).toStdString() + "Finale.";
    const Story story{
        .chapters = {{.title = "Long", .changes = {{"a.py", codeOf(numbered("value", 150))}}},
                     {.title = "Wordy", .text = words, .changes = {{"b.py", codeOf({"b"})}}}}};
    const BuiltSlide built = builtOf(story, {Step(0), Step(1)});
    const QStringList pages = pagesIn(built);
    QCOMPARE(pages.size(), 5);
    for (const std::string& line : numbered("value", 150)) {
      QCOMPARE(pages.first(3).filter(QString::fromStdString(line)).size(), 1);
    }
    QVERIFY(pages[2].contains("1. Long") && pages[2].contains("Page 3 of 3"));
    QVERIFY(pages[4].contains("2. Wordy") && pages[4].contains("Finale."));
    QCOMPARE(built.stepOf(Step(1)), Step(3));
    for (Step step; step <= built.range.last; step = step.next()) {
      QCOMPARE(layoutFaults(*built.slide, step), QStringList());
    }
  }

  void aRefactorShowsBeforeAndAfter() {
    const Story story{
        .chapters = {
            {.phase = Phase::Green, .changes = {{"a.py", codeOf(numbered("old", 40))}}},
            {.phase = Phase::Refactor, .changes = {{"a.py", codeOf(numbered("new", 40))}}}}};
    const QString shown = pagesIn(builtOf(story, {Step(1), Step(1)})).join('\n');
    QVERIFY(shown.contains("old1x") && shown.contains("old40x") && shown.contains("new40x"));
  }

  void aTickLeavesTheWidthToTheCode() {
    const StorySlide slide(std::make_shared<Story>(askedStory(3, true)), {});
    const StoryLayout layout = slide.layoutIn({{}, fullSlide}, Scale(fullSlide), Step(1));
    QCOMPARE(layout.code.width(), layout.body.width());
    QVERIFY(textOf(slide, {Step(1)}).shows("2 of 2 passing"));
  }

  void aQuestionShowsWhatDecidesItAndNothingOfTheAnswer() {
    for (const int functions : {10, 200}) {
      const BuiltSlide red = builtOf(askedStory(functions, false), {Step(1), Step(1)}, true);
      const BuiltSlide green = builtOf(askedStory(functions, true), {Step(1), Step(1)}, true);
      const Step question = red.range.first;
      QVERIFY(!red.slide->answerAt(question).isEmpty());
      QVERIFY(textOf(*red.slide, {question}).shows("return value_part9x"));
      QVERIFY(red.slide->wordsAt(question).contains("return value_part9x"));
      QCOMPARE(red.slide->wordsAt(question), green.slide->wordsAt(question));
      const Theme& theme = allThemes().front();
      QCOMPARE((Frame{*red.slide, theme, {question}}.image({960, 540})),
               (Frame{*green.slide, theme, {question}}.image({960, 540})));
      QVERIFY(red.slide->wordsAt(red.range.last).contains("1 failing: test_b"));
    }
  }

  void aLongChangeIsSeenWholeBeforeItsQuestion() {
    Story story = askedStory(3, false);
    story.chapters[1].changes["more.py"] = codeOf(numbered("value", 100));
    const BuiltSlide built = builtOf(story, {Step(1), Step(1)}, true);
    const QStringList pages = pagesIn(built);
    const qsizetype question = pages.indexOf(QRegularExpression("(?s).*Will the new test.*"));
    const QString before = pages.first(question + 1).join('\n');
    QVERIFY(question > 0 && before.contains("value1x") && before.contains("value100x"));
    QVERIFY(!before.contains("The verdict") && !before.contains("failing"));
  }

  void aDirectionChoosesLinesAndPointsAtSome() {
    Story story = askedStory(10, false);
    story.chapters[1].show = {
        .file = "game.py", .lines = LineRange{4, 6}, .mark = {5}, .results = false};
    const BuiltSlide built =
        builtOf(parseStory(storyText(story)).value().story, {Step(1), Step(1)});
    const TextLog log = textOf(*built.slide, {Step(1)});
    QCOMPARE(log.sourceLines.size(), 3U);
    QVERIFY(log.shows("value_part2x") && !log.shows("test_b") && !log.shows("boom"));
    QVERIFY(built.slide->wordsAt(Step(1)).contains("Pointed at: a = 1"));

    story.chapters[1].show.lines = {4, 600};
    QCOMPARE(parseStory(storyText(story)).value().warnings.at(0).message,
             R"(Chapter 2: "show" names line 600, but "game.py" has 30 lines.)");
  }

  void findsTheValuesThatARunnerCompared_data() {
    QTest::addColumn<QString>("message");
    QTest::addColumn<QString>("found");
    const auto row = [](const char* runner, const char* message, const char* found) {
      QTest::newRow(runner) << QString::fromUtf8(message) << QString::fromUtf8(found);
    };
    row("junit", "expected: < A\nB B> but was: <A>", "Expected| A\nB B|Actual|A");
    row("unittest", R"(AssertionError: 'A' != ' A\nB B')", "First|A|Second| A\nB B");
    row("abridged", "AssertionError: 'a\\nb[9 chars]c' != 'a\\nd'\n  a\n- b\n+ d",
        "First|a\nb|Second|a\nd");
    row("pytest", "assert 13 == 16\n +  where 13 = score()", "Left|13|Right|16");
    row("jest", "expect(received).toBe(expected)\n\nExpected: 20\nReceived: 0",
        "Expected|20|Actual|0");
    row("jest diff", "- Expected  - 1\n+ Received  + 1\n\n  a\n- b\n+ c",
        "Expected|a\nb|Actual|a\nc");
    row("node", "Expected values to be strictly equal:\n\n0 !== 20", "Expected|20|Actual|0");
    row("chai", "AssertionError: expected 0 to equal 20", "Expected|20|Actual|0");
    row("rspec", "expected: 10\n     got: 0\n\n(compared using ==)", "Expected|10|Actual|0");
    row("rust", "assertion failed: `(left == right)`\n  left: `1`,\n right: `2`", "Left|1|Right|2");
    row("gtest", "Expected equality of these values:\n  f()\n    Which is: 1\n  2",
        "Left|1|Right|2");
    row("go", "got 3, want 4", "Expected|4|Actual|3");
    row("none", "IndexError: list index out of range", "");
  }

  void findsTheValuesThatARunnerCompared() {
    QFETCH(QString, message);
    const auto values = valuesIn(message);
    QTEST(values
              ? QStringList({values->firstName, values->first, values->secondName, values->second})
                    .join('|')
              : "",
          "found");
  }

  void theRunnersOwnDiffIsDroppedAndSpacesAreSpoken() {
    const MessagePicture picture(
        "AssertionError: 'a\\nb c' != 'a\\nb   c'\n  a\n- b c\n+ b   c\n?   ++\nat t.py:9", false);
    QCOMPARE(picture.describe({}),
             "First: a; next line: b c\nSecond: a; next line: b (3 spaces) c\nat t.py:9");
  }

  void theValuesStandOneAboveTheOtherWithoutAddresses() {
    Story story = askedStory(3, false);
    story.chapters[1].tests[1].message = "assert 1300 == 1600\n +  where 1300 = <bound method "
                                         "Game.score of <Game object at 0x7f49aa31>>()";
    const TextLog log = textOf(*builtOf(story, {Step(1), Step(1)}).slide, {Step(1)});
    const auto boundsOf = [&](const char* text) {
      return std::ranges::find(log.entries, QString::fromUtf8(text), &TextLog::Entry::text)->bounds;
    };
    QVERIFY(log.texts().contains("1300") && log.texts().contains("1600"));
    QCOMPARE(boundsOf("1300").left(), boundsOf("1600").left());
    QVERIFY(boundsOf("1300").bottom() < boundsOf("1600").top());
    QVERIFY(log.shows("Game.score()") && !log.shows("0x"));
  }

  void longNamesLoseTheStartThatTheyShare() {
    const Chapter dotted{.tests = {{"com.example.kata.BowlingTest.gutter"},
                                   {"com.example.kata.BowlingTest.gutted"}}};
    QCOMPARE(shortNameOf(dotted, dotted.tests[0].name), "gutter");
    const Chapter spec{.tests = {{"The game of bowling scores 1.5 strikes"},
                                 {"The game of bowling knows a spare"}}};
    QCOMPARE(shortNameOf(spec, spec.tests[0].name), "…scores 1.5 strikes");
  }
};

KATASCOPE_TEST(RecordedSlideTest)
#include "RecordedSlideTest.moc"
