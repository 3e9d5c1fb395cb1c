#include "app/katas/Kata.h"
#include "app/models/check/CheckInfo.h"
#include "app/slides/Stories.h"
#include "core/challenge/Proofs.h"
#include "tests/support/Frames.h"
#include "tests/support/Practices.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>

using namespace katascope;
using namespace katascope::test;

class ChallengeVerbTest : public QObject {
  Q_OBJECT

  static std::vector<Json> escapedIn(const Json& challenge) {
    std::vector<Json> escaped;
    std::ranges::copy_if(challenge["mistakes"], std::back_inserter(escaped),
                         [](const Json& one) { return one["caught"] == false; });
    return escaped;
  }

private slots:
  void onlyATestThatTheKataContradictsIsAccused() {
    const Starter starter("diamond");
    starter
        .put("diamond.py", "def diamond(letter):\n    return ['A']\ndef tip():\n    return 'X'\n")
        .put("test_diamond.py",
             pythonTests(
                 "diamond",
                 {{"wrong", "assert diamond('A') == ['A'] and diamond('B') == ['A', 'BB', 'A']"},
                  {"left", "assert diamond('B') == [' A', 'B B', ' A']"},
                  {"full", "assert diamond('B') == [' A ', 'B B', ' A ']"},
                  {"helper", "assert tip() == 'A'"},
                  {"mixed", "assert diamond('A') == [tip()]"},
                  {"small", "assert diamond('b') == []"},
                  {"flaky", "open('count', 'a').write('x'); assert diamond('A') and "
                            "os.path.getsize('count') % 4 == 0"}}));
    QCOMPARE(starter.json("watch", {"--once"})["disagreeing"].dump(), R"(["test_wrong"])");
    QCOMPARE(starter.json("challenge")["disagreeing"].dump(),
             R"([{"test":"test_wrong","input":"B","expected":" A\nB B\n A"}])");
  }

  void javaScriptTestsAreToldApartByTheirLines() {
    const Starter starter("snail", "javascript");
    starter.put("snail.test.js", readFile(starter.path("snail.test.js")) +
                                     "test('two rows', () => {\n  assert.deepEqual(snail([[1, 2], "
                                     "[3, 4]]), [1, 2, 3, 4]);\n});\n");
    QCOMPARE(starter.json("watch", {"--once"})["disagreeing"].dump(), R"(["two rows"])");
  }

  void addingTheOfferedInputsCatchesEveryMistake() {
    const Starter starter("snail");
    std::vector<std::pair<QByteArray, QByteArray>> tests{{"one", "assert snail([[7]]) == [7]"}};
    for (const Json& mistake : escapedIn(starter.json("challenge"))) {
      tests.emplace_back(QByteArray::number(std::ssize(tests)),
                         "assert snail(" + QByteArray::fromStdString(mistake["input"]) + ") == [" +
                             QByteArray::fromStdString(mistake["expected"]).replace(' ', ',') +
                             ']');
    }
    QVERIFY(tests.size() > 10);
    QCOMPARE(escapedIn(starter.put("test_snail.py", pythonTests("snail", tests)).json("challenge"))
                 .size(),
             0U);
  }

  void whateverIsTestedTheOfferedInputsCatchTheRest() {
    Random random(7);
    for (const Kata& kata : allKatas()) {
      const CheckInfo& info = kata.info.check();
      const auto checker = completeOptions(info.options, {}).and_then(info.plan).value().checker;
      const std::vector<std::string> cases = challenge::casesForTests(*checker);
      int shown = 0;
      for (const check::WrongSolution& wrong : checker->wrongSolutions()) {
        const std::string& tested = cases[random.below(static_cast<int>(cases.size()))];
        const auto proof = challenge::proofAgainst(wrong, cases, *checker);
        shown += proof ? 1 : 0;
        QVERIFY2(proof || !challenge::differenceOn(tested, wrong, *checker), wrong.name.c_str());
        if (proof) {
          QCOMPARE(challenge::caseAskedBy(proof->input, *checker), proof->input);
          QVERIFY2(wrong.answer(proof->input) != proof->expected, wrong.name.c_str());
          QVERIFY(!challenge::differenceOn(tested, wrong, *checker) ||
                  checker->weightOf(proof->input) <= checker->weightOf(tested));
        }
      }
      QVERIFY(shown >= 12);
    }
  }

  void aSurvivorIsShownOnlyWithAnInputThatProvesItWrong() {
    const Starter starter("snail");
    starter.put("snail.py", "def snail(g):\n    spare = 2  # 1 < 2\n    if len(g) < 3:\n        "
                            "return g[0] + g[-1][::-1] * (len(g) - 1)\n    return []\n");
    const Json survivors = starter.json("challenge")["survivors"];
    QVERIFY(!survivors.empty());
    for (const Json& survivor : survivors) {
      QVERIFY(survivor["line"] != 2 && survivor["actual"] != survivor["expected"]);
      QVERIFY(survivor["input"].get<std::string>().size() < 20);
    }
  }

  void aProjectWithNoKataHasItsChangesTriedAndAHangIsCaught() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("katascope.json"), R"({"test": "python3 -m unittest -v"})");
    writeFile(folder.filePath("age.py"),
              "def adult(years):\n    while False: 'a < b'\n    return years >= 18\n");
    writeFile(folder.filePath("test_age.py"),
              pythonTests("age", {{"both", "assert adult(40) and not adult(4)"}}));
    const ProgramRun run = runProgram({"challenge", folder.path()});
    QCOMPARE(run.output, "Of 4 small changes to your code, 2 went unnoticed.\n"
                         "  age.py:3  return years >= 18\n    Changed to: return years > 18\n"
                         "  age.py:3  return years >= 18\n    Changed to: return years >= 19\n");
    QCOMPARE(run.exitCode, 1);
    QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size(), 4);
  }

  void testsThatShareAFileCatchNoMoreThanTheyDoAlone() {
    const QTemporaryDir folder;
    const QTemporaryDir outside;
    writeFile(folder.filePath("katascope.json"), R"({"test": "python3 -m unittest -v"})");
    writeFile(folder.filePath("age.py"), "def adult(years):\n    return years >= 18\n");
    writeFile(folder.filePath("test_age.py"),
              "import os, time, unittest, age\n"
              "class Age(unittest.TestCase):\n"
              "    def test_both(self):\n"
              "        os.mkdir(r'" +
                  outside.filePath("taken").toUtf8() +
                  "')\n"
                  "        self.addCleanup(os.rmdir, r'" +
                  outside.filePath("taken").toUtf8() +
                  "')\n"
                  "        time.sleep(0.3)\n"
                  "        assert age.adult(40) and not age.adult(4)\n");
    const ProgramRun run = runProgram({"challenge", folder.path()});
    QVERIFY2(run.output.contains("2 went unnoticed"), qPrintable(run.output + run.errors));
  }

  void aChangeThatFoundItsPortTakenIsTriedAgain() {
    if (QThread::idealThreadCount() < 2) {
      QSKIP("With one core, nothing runs side by side.");
    }
    const QTemporaryDir folder;
    const QTemporaryDir outside;
    writeFile(folder.filePath("katascope.json"), R"({"test": "python3 -m unittest -v"})");
    writeFile(folder.filePath("age.py"), "def adult(years):\n    return years >= 18\n");
    // The first run of the first change finds the port taken.
    writeFile(folder.filePath("test_age.py"),
              "import os, unittest, age\n"
              "mark = r'" +
                  outside.filePath("taken").toUtf8() +
                  "'\n"
                  "class Age(unittest.TestCase):\n"
                  "    def test_both(self):\n"
                  "        if not age.adult(18) and age.adult(40) and not os.path.exists(mark):\n"
                  "            os.makedirs(mark, exist_ok=True)\n"
                  "            raise OSError('Address already in use')\n"
                  "        assert age.adult(40) and not age.adult(4)\n");
    const ProgramRun run = runProgram({"challenge", folder.path()});
    QVERIFY(QFile::exists(outside.filePath("taken")));
    QVERIFY2(run.output.contains("2 went unnoticed"), qPrintable(run.output + run.errors));
  }

  void aFunctionThatHasMovedIsToldWhatToChange() {
    const ProgramRun run = runProgram(
        {"challenge", Starter("snail").put("snail.py", "globals()['snail'] = list\n").path()});
    QVERIFY2(run.exitCode == 2 && run.errors.contains("def snail("), qPrintable(run.errors));
  }

  void eachRecordedStoryThatShipsEndsWithAChallengeThatFitsItsSlide() {
    for (const QString& name : storyNames()) {
      Job job;
      const auto built = buildSlide({.content = ChallengeSpec{{name}}, .asks = true}, job);
      QCOMPARE(built.has_value(), storyOf({name}).value()->commands.has_value());
      for (Step step; built && step <= built->range.last; step = step.next()) {
        QCOMPARE(layoutFaults(*built->slide, step), QStringList());
      }
    }
  }
};

KATASCOPE_TEST(ChallengeVerbTest)
#include "ChallengeVerbTest.moc"
