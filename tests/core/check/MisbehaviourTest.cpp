#include "core/diamond/check/DiamondChecker.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/poker/check/PokerChecker.h"
#include "core/snail/check/SnailChecker.h"
#include "tests/support/Solutions.h"
#include "tests/support/Test.h"

#include <QJsonDocument>

#include <rapidcheck.h>

using namespace katascope;
using namespace katascope::check;
using namespace katascope::test;

namespace {

const poker::PokerChecker deals;
const diamond::DiamondChecker letters;

std::string rightWinner(const std::string& line) {
  return deals.compare(line, {}).expected;
}

bool holdsATie(const std::string& input) {
  return lineByLine(rightWinner)(input).find("Tie") != std::string::npos;
}

} // namespace

class MisbehaviourTest : public QObject {
  Q_OBJECT

private slots:
  void givesUpOnAProgramThatNeverAnswers_data() {
    QTest::addColumn<Run>("run");
    QTest::addColumn<QString>("words");
    const auto row = [](const Run& run, const char* words) {
      QTest::newRow(words) << run << words;
    };
    row({.ending = Ending::TimedOut}, "Your program did not finish within 10 s.");
    row({.ending = Ending::Flooded}, "Your program printed more than the limit of 16 MB.");
    row({.ending = Ending::Signalled, .signal = "Aborted"}, "Your program crashed: Aborted.");
    row({.output = "A", .exitCode = 3}, "Your program failed with exit code 3.");
    row({.output = "A\xFF"}, "Your program's output is not valid UTF-8, from byte 2.");
  }

  void givesUpOnAProgramThatNeverAnswers() {
    QFETCH(Run, run);
    for (const Checker* checker : std::initializer_list<const Checker*>{&letters, &deals}) {
      const Report report = runCheck(*checker, [&](auto&, double) { return run; }).value();
      QTEST(QString::fromStdString(report.counterexample.value().words), "words");
      QVERIFY(report.count().done() <= 5U);
      QVERIFY(report.runs <= (checker == &letters ? 5 : 12));
    }
  }

  void prefersASmallerWrongAnswerToALaterCrash() {
    const Report report = checkOf(letters, [](const std::string& input) {
      return input == "E" ? throw std::runtime_error("boom") : "A";
    });
    QCOMPARE(report.counterexample.value().comparison.input, "B");
    QCOMPARE(report.fault()->comparison.input, "E");
    QVERIFY(textOf(report).ends_with("Failed 25 of 26 cases.\n"));
  }

  void showsTheWrongAnswersBehindACrash() {
    const Report planned = plannedReport(deals, {});
    const Report report =
        checkOf(deals, lineByLine([&](const std::string& line) {
                  if (line == planned.cases[0].input || line == planned.cases[700].input) {
                    throw std::runtime_error("boom");
                  }
                  return holdsATie(line) ? "Black" : rightWinner(line);
                }));
    QCOMPARE(report.count().done(), report.cases.size());
    QCOMPARE(report.fault()->verdict, Verdict::Crashed);
    QCOMPARE(report.wrongAnswer()->hint.words,
             "Your answers match a ranker that gives ties to Black.");
    QVERIFY(textOf(report).find("Smallest input with ") != std::string::npos);
  }

  void keepsTheAnswersThatCameBeforeEachCrash() {
    const auto report = runCheck(deals, [](const std::string& input, double) {
      Run run;
      for (const std::string_view line : splitLines(input)) {
        run.exitCode = holdsATie(std::string(line)) ? 1 : run.exitCode;
        run.output += run.exitCode == 0 ? rightWinner(std::string(line)) + '\n' : "";
      }
      return run;
    });
    QVERIFY(report->count().passes > 9000);
    QVERIFY(report->count().failures > 20);
    QVERIFY(!report->wrongAnswer());
    QVERIFY(report->runs < 100);
  }

  void countsAllOfAnOutputThatIsTooLongToRead() {
    const std::string flood = QByteArray("y\n").repeated(300'000).toStdString();
    const Report report = checkOutput(letters, "B", flood);
    QVERIFY(report.counterexample.value().words.starts_with(
        "Your program printed 600,000 bytes in 300,000 lines"));
    QCOMPARE(hintOf(report), "");
  }

  void choosesGroupsByTitle() {
    QCOMPARE(skippedGroups(letters, {"b AND c", "D to Z"}, {"d to z"}).value(),
             (GroupTitles{"A: the tip", "D to Z"}));
    QVERIFY(skippedGroups(letters, {}, {"E"}).error().message.find("\"D to Z\"") !=
            std::string::npos);
    QVERIFY(!skippedGroups(letters, {"D to Z"}, {"D to Z"}));
  }

  void findsTheDealThatCrashesARunWhoseOutputIsLost() {
    const Report report = checkOf(deals, lineByLine([](const std::string& line) {
                                    return holdsATie(line) ? throw std::runtime_error("no winner")
                                                           : rightWinner(line);
                                  }));
    QCOMPARE(report.counterexample.value().verdict, Verdict::Crashed);
    QCOMPARE(report.counterexample.value().comparison.expected, "Tie");
    QCOMPARE(*report.counterexample.value().errors, "no winner");
    QVERIFY(report.runs < 120);
  }

  void waitsOutOnlyTwoWholeTimeoutsToFindAHang() {
    double waited = 0;
    const auto report = runCheck(deals, [&](const std::string& input, double seconds) {
      waited += holdsATie(input) ? seconds : 0;
      return holdsATie(input) ? Run{.ending = Ending::TimedOut}
                              : Run{.output = lineByLine(rightWinner)(input)};
    });
    QCOMPARE(report->counterexample.value().verdict, Verdict::Hung);
    QCOMPARE(report->counterexample.value().comparison.expected, "Tie");
    QVERIFY2(waited < 50, qPrintable(QString::number(waited)));
  }

  void blamesNoDealForMereSlowness() {
    const auto report = runCheck(deals, [&](const std::string& input, double seconds) {
      const double needed = 0.05 * static_cast<double>(splitLines(input).size());
      return needed > seconds ? Run{.ending = Ending::TimedOut}
                              : Run{.output = lineByLine(rightWinner)(input), .seconds = needed};
    });
    QCOMPARE(report->counterexample.value().caseCount, deals.casesPerRun() - 1);
    QVERIFY(report->counterexample.value().words.ends_with("right, but slow."));
    QCOMPARE(hintOf(*report), "Give it a longer timeout.");
  }

  void showsThatTwoLinesAreTooManyForAProgramThatReadsOne() {
    const Report report = checkOf(deals, [](const std::string& input) {
      return rightWinner(input.substr(0, input.find('\n')));
    });
    QCOMPARE(report.counterexample.value().words,
             "Too few lines: your program printed 1 line for 2 lines of input.");
    QVERIFY(hintOf(report).endsWith("until the input ends."));
  }

  void findsTheDealThatGetsNoLine() {
    const Report report = checkOf(deals, lineByLine([](const std::string& line) {
                                    return holdsATie(line) ? "" : rightWinner(line);
                                  }));
    QCOMPARE(report.counterexample.value().verdict, Verdict::TooFewLines);
    QCOMPARE(report.counterexample.value().comparison.expected, "Tie");
  }

  void keepsAFloodOffTheTerminal() {
    const Report report =
        checkOf(letters, [](auto&) { return join(std::vector<std::string>(9000, "y"), "\n"); });
    QVERIFY(splitLines(textOf(report)).size() < 80);
  }

  void refusesAPrompt() {
    const Report report =
        checkOf(deals, [](auto& input) { return "Deals?\n" + lineByLine(rightWinner)(input); });
    QCOMPARE(report.counterexample.value().verdict, Verdict::TooManyLines);
    QVERIFY(hintOf(report).endsWith("standard error."));
  }

  void noticesStateLeftOverFromEarlierLines() {
    const Report report = checkOf(deals, [](const std::string& input) {
      const std::string first = rightWinner(input.substr(0, input.find('\n')));
      return lineByLine([&](auto&) { return std::string(first); })(input);
    });
    QVERIFY(hintOf(report).startsWith("It answers this rightly when it comes alone."));
  }

  void runsNothingMoreOnceStopped() {
    int runs = 0;
    const auto report = runCheck(letters, [&](auto&, double) {
      return Run{.output = "A", .ending = ++runs == 3 ? Ending::Stopped : Ending::Exited};
    });
    QCOMPARE(runs, 3);
    QCOMPARE(report->phase, Report::Phase::Stopped);
    QVERIFY(!report->passed());
  }

  void reportsAnyBytesAsValidText() {
    const snail::SnailChecker grids;
    const auto bytes = rc::gen::oneOf(
        rc::gen::arbitrary<std::string>(),
        rc::gen::container<std::string>(rc::gen::elementOf(std::string("AB12 \n\r,[.0\x1Bm"))));
    QVERIFY(rc::check([&] {
      for (const auto& [checker, input] : {std::pair<const Checker*, std::string>{&letters, "B"},
                                           {&grids, "[[1,2],[3,4]]"},
                                           {&deals, "2H 3D 5S 9C KD"},
                                           {&deals, "2H 3D 5S 9C KD 2C 3H 4S 8C AH"}}) {
        const Report report = checkOutput(*checker, input, *bytes);
        RC_ASSERT(QJsonDocument::fromJson(QByteArray::fromStdString(jsonOf(report))).isObject());
        RC_ASSERT(utf8::isValid(textOf(report)));
        RC_ASSERT(textOf(report).find('\x1B') == std::string::npos);
      }
    }));
  }
};

KATASCOPE_TEST(MisbehaviourTest)
#include "MisbehaviourTest.moc"
