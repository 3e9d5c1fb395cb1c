#include "app/models/trace/Traces.h"
#include "app/running/Shell.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "core/trace/TraceFile.h"
#include "tests/support/Frames.h"
#include "tests/support/Paths.h"
#include "tests/support/Practices.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QFloat16> // QCOMPARE asks whether a Json converts to one.

using namespace katascope;
using namespace katascope::test;

/// Real programs, under the real tracers.
class TraceVerbTest : public QObject {
  Q_OBJECT

  static Json traced(const QString& kata, const QByteArray& code, const QStringList& input,
                     bool isPython = true) {
    return Starter(kata, isPython ? QString("python") : QString("javascript"))
        .put(kata + (isPython ? QString(".py") : QString(".js")), code)
        .json("trace", input);
  }

  /// The cells of each step that takes any, such as "00 01 | 11".
  static std::string takesIn(const Json& trace) {
    std::string text;
    for (const Json& step : trace["steps"]) {
      text += step.contains("takes") && !text.empty() ? "| " : "";
      for (const Json& cell : step.value("takes", Json::array())) {
        text += cell[0].dump() + cell[1].dump() + ' ';
      }
    }
    return text;
  }

  static Json astrayIn(const Json& trace) { return trace["steps"][trace["astray"].get<int>()]; }

  static BuiltSlide slideOfTrace(const Json& json) {
    Job job;
    return buildSlide(
               {TraceSpec{{},
                          std::make_shared<const trace::Trace>(trace::readTrace(json).value())}},
               job)
        .value();
  }

  static QString captionAstray(const Json& json) {
    return slideOfTrace(json).slide->caption(Step(json["astray"].get<int>()));
  }

  static QStringList faultsIn(const Json& json) {
    const BuiltSlide built = slideOfTrace(json);
    QStringList faults;
    for (int step = built.range.last.index; step >= 0; step -= 1 + built.range.count() / 8) {
      faults << layoutFaults(*built.slide, Step(step));
    }
    return faults;
  }

private slots:
  void findsTheLineThatTakesEachCell_data() {
    QTest::addColumn<QByteArray>("code");
    QTest::addColumn<QByteArray>("takes");
    const QByteArray byCell = "00 | 01 | 02 | 12 | 22 | 21 | 20 | 10 | 11 ";
    const QByteArray byLeg = "00 01 02 | 12 22 | 21 20 | 10 | 11 ";
    QTest::newRow("a walk") << walkingSnail() << byCell;
    QTest::newRow("a call that was left in") << walkingSnail() + "snail([[1, 2], [4, 3]])\n"
                                             << byCell;
    QTest::newRow("an array that is filled")
        << walkingSnail()
               .replace("[], len(grid[0])", "[0] * 9, 3")
               .replace("while len(out) < n * n", "for i in range(9)")
               .replace(".append(grid[r][c])", "[i] = grid[r][c]")
        << byCell;
    QTest::newRow("a generator") << walkingSnail()
                                        .replace("len(out)", "len(seen)")
                                        .replace("out.append(", "yield (")
                                        .replace("return out", "")
                                 << byCell;
    QTest::newRow("a recursion")
        << QByteArray(
               "def snail(g):\n    return [*g[0], *snail([*zip(*g[1:])][::-1])] if g else []\n")
        << byLeg;
    QTest::newRow("JavaScript") << QByteArray(
                                       "exports.snail = (grid) => {\n const out = [];\n while "
                                       "(grid.length) {\n  out.push(...grid.shift());\n"
                                       "  grid = (grid[0] ?? []).map((_, c) => grid.map((row) => "
                                       "row[c])).reverse();\n }\n return out;\n};\n")
                                << byLeg;
  }
  void findsTheLineThatTakesEachCell() {
    QFETCH(QByteArray, code);
    QFETCH(QByteArray, takes);
    for (const QString& grid : QStringList{"count 3", "[[0,0,0],[0,5,0],[0,0,0]]"}) {
      const Json trace = traced("snail", code, {grid}, code.startsWith("def"));
      QCOMPARE(takesIn(trace), takes.toStdString());
      QVERIFY(trace["astray"].is_null() && trace["files"].size() == 1);
      QCOMPARE(faultsIn(trace), QStringList());
    }
  }

  void saysWhereASnailGoesAstray() {
    const auto with = [](const char* right, const char* wrong) {
      return traced("snail", walkingSnail().replace(right, wrong), {"count 3"});
    };
    QCOMPARE(captionAstray(with(" or (r + dr, c + dc) in seen", "")),
             "Here it goes astray: line 6 takes 1 again. After 4 the spiral goes to 5.");
    QCOMPARE(captionAstray(with("c + dc < n", "c + dc <= n")),
             "Here it goes astray: line 6 fails: IndexError: list index out of range. [0, 3] is "
             "off the grid.");
    QVERIFY(captionAstray(with("n * n", "n * n - 1")).endsWith("stops after 8 of 9 values."));
  }

  void measuresTheFirstWrongRowOfTheSmallestWrongDiamond() {
    const Json trace = traced("diamond", R"(def diamond(letter):
    n, top = ord(letter) - 65, []
    for i in range(n + 1):
        top.append(" " * (n - i) + " ".join(chr(65 + i) * min(i + 1, 2)))
    return top + top[-2::-1]
)",
                              {});
    QVERIFY(trace["input"] == "C");
    QCOMPARE(captionAstray(trace),
             "Here it goes astray: line 4 makes row 3. Row 3 needs an inner gap of 3, not 1.");
    QCOMPARE(faultsIn(trace), QStringList());
  }

  void readsCardsAndCountsAndFindsTheVerdict() {
    const Json trace = traced("poker", R"(from collections import Counter
class Card:
    def __init__(self, text):
        self.rank, self.suit = "23456789TJQKA".index(text[0]), text[1]
def groups(hand):
    cards = [Card(text) for text in hand]
    counts = Counter(text[0] for text in hand)
    return len(counts)
def winner(black, white):
    if groups(black) < groups(white):
        return "Black"
    return "White"
)",
                              {"2H 3D 2S 9C KD 2C 3C 4C 8C AC"});
    const auto counted = std::ranges::find(
        trace["steps"], 7, [](const Json& step) { return step["line"].get<int>(); });
    QCOMPARE(
        (*counted)["cards"].dump(),
        R"({"hand":"2h 3d 2s 9c Kd","cards":"2h 3d 2s 9c Kd","counts":"2h 2s | 3d | 9c | Kd"})");
    QVERIFY(astrayIn(trace)["line"] == 11);
    QCOMPARE(faultsIn(trace), QStringList());
  }

  void readingAValueRunsNothingAndKeepsNoSecret() {
    const Json python = Starter("snail")
                            .put(".env", "KEY=made-up-4711\n")
                            .put("snail.py", R"(import os
class Trap(list):
    def __iter__(self): print("sprung")
    def __repr__(self): print("sprung")
    def __len__(self): print("sprung")
def snail(grid):
    trap, lazy, huge, loop = Trap(), iter(grid), [0] * 10**6, []
    key, all_keys = open(".env").read(), os.environ
    loop.append(loop)
    print("left", len(list(lazy)))
    return [7]
)")
                            .json("trace", {"[[7]]"});
    const Json node = traced("snail", R"(exports.snail = (grid) => {
  const trap = { get x() { console.log("sprung"); } }, lazy = grid.values(), loop = [];
  const proxy = new Proxy({}, { ownKeys() { console.log("sprung"); } }), allKeys = process.env;
  loop.push(loop);
  console.log("left", [...lazy].length);
  return [7];
};)",
                             {"[[7]]"}, false);
    for (const Json& trace : {python, node}) {
      const QString steps = QString::fromStdString(trace["steps"].dump());
      QVERIFY(steps.contains("left 1") && steps.contains("[…]") && steps.size() < 10'000);
      QVERIFY(!steps.contains("sprung") && !steps.contains("4711") && !steps.contains("PATH"));
    }
  }

  void aSingleCardIsReadAsTheProgramNumbersItsRanks() {
    const Json trace = traced("poker", R"(def winner(black, white):
    hand = [("23456789TJQKA".index(text[0]), text[1]) for text in black]
    five = hand[3]
    return "Black"
)",
                              {"2C 3D 4D 5D 8C 2S 3S 4C 6S 7C"});
    QVERIFY(trace["steps"].back()["cards"]["five"] == "5d");
  }

  void oneHandIsNotGivenToAProgramThatNamesAWinner() {
    const ProgramRun run = runProgram({"trace", "poker", "2H 2D 5S 9C KD", "--json", "--", "true"});
    QVERIFY(run.exitCode == 2 && run.errors.contains("two hands"));
  }

  void anEndlessRecursionIsNamed() {
    const Json trace = traced("snail", "def snail(grid):\n    return snail(grid)\n", {"count 2"});
    QVERIFY(captionAstray(trace).contains("RecursionError"));
  }

  void anEndlessLoopKeepsItsFirstSteps() {
    const Json trace =
        traced("snail", "def snail(grid):\n    i = 0\n    while True:\n        i += 1\n",
               {"count 2", "--timeout", "0.5"});
    QVERIFY(trace["verdict"] == "timeout");
    QCOMPARE(trace["steps"].size(), 20'000U);
    QVERIFY(captionAstray(trace).startsWith("The trace stops here."));
  }

  void aProgramThatNoTracerFitsHasItsAnswerPlayed() {
    const ProgramRun run =
        runProgram({"trace", "snail", "count 2", "--json", "--", "echo", "1 2 3 4"});
    const Json trace = Json::parse(run.output.toStdString());
    QCOMPARE(takesIn(trace), "00 | 01 | 10 | 11 ");
    QVERIFY(run.exitCode == 1 && run.errors.contains("only played") && trace["astray"] == 2);
  }

  void aSlideTellsOfNoPaneThatItHides() {
    const auto trace = readTraceFile(sourcePath("tests/fuzz/corpus/trace/format-1.trace")).value();
    Job job;
    const auto told = [&](const Panes& panes) {
      return buildSlide({TraceSpec{{}, trace, panes}}, job).value().slide->describe({Step(1)});
    };
    const QString line =
        QString::fromStdString(std::string(trace->sourceOf(trace->at(Step(1))))).trimmed();
    QVERIFY(told({}).contains(line) && !told({false, false}).contains(line));
  }

  void aFolderIsTakenOutOnlyWhereItsWholeNameStands() {
    QCOMPARE((running::Shell{"/a/kata", "/a/kata"}.readable("/a/kata/x /a/kata-data/y /a/kata.")),
             "x /a/kata-data/y ..");
    QCOMPARE((running::Shell{"/", "/"}.readable("7 / 2 // 3")), "7 / 2 // 3");
  }

  void theFixtureOpensWholeAndATalkKeepsIt() {
    const QString path = sourcePath("tests/fuzz/corpus/trace/format-1.trace");
    const trace::SharedTrace trace = readTraceFile(path).value();
    QCOMPARE(writeTrace(*trace), readFile(path).toStdString());
    const Talk talk{
        .slides = {{{TraceSpec{"a", trace}}}, {{TraceSpec{"a", readTraceFile(path).value()}}}}};
    const std::string written = writeTalk(talk).value();
    QVERIFY(written.find(R"("trace": "a-2")") != std::string::npos);
    QCOMPARE(writeTalk(readTalk(written).value().talk).value(), written);
    QCOMPARE(
        trace::parseTrace(readFile(path).replace(R"("line": 2,)", R"("line": 99,)").toStdString())
            .error()
            .message,
        R"(Step 2: The trace's files have no line 99 of "snail.py".)");
  }
};

KATASCOPE_TEST(TraceVerbTest)
#include "TraceVerbTest.moc"
