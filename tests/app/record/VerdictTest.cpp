#include "app/running/runners/Verdict.h"

#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::running;

namespace {

/// The phase, and then "+name", "~skipped" or "-name@place: message" for each test.
QStringList sketchOf(const std::string& line, const check::Run& run,
                     const std::optional<Result<Findings>>& report = {}) {
  const Places places(
      "", {"m.py", "src/lib.rs", "a/a_test.go", "b/a_test.go", "src/a/Sums.java", "a.js"});
  const story::Results results =
      verdictOnTests({line, run, run.output + run.errors, 5}, report, places);
  QStringList sketch{QString::fromUtf8(idOf(results.phase))};
  for (const auto& test : results.tests) {
    sketch << QString::fromStdString((test.passed ? '+' : '-') + test.name +
                                     (test.place.empty() ? "" : '@' + test.place) +
                                     (test.message.empty() ? "" : ": " + test.message));
  }
  for (const std::string& name : results.skipped) {
    sketch << QString::fromStdString('~' + name);
  }
  return sketch;
}

QStringList ofOutput(const std::string& text) {
  return sketchOf("make test", {text});
}

QStringList ofUnittest(const std::string& errors, const std::string& output = {}) {
  return sketchOf("python3 -m unittest -v", {output, errors});
}

QStringList ofReport(const QByteArray& xml) {
  return sketchOf("make test", {}, readJUnit(xml));
}

} // namespace

// What the real runners print is tried by tests/runners. These are the rarer forms.
class VerdictTest : public QObject {
  Q_OBJECT

  const std::string rule_ = std::string(70, '-') + '\n';

private slots:
  void everyRunnerIsReadAndKnownBySomething() {
    QCOMPARE(allRunners().size(), 17U);
    for (const Runner& runner : allRunners()) {
      QVERIFY(!runner.tool.isEmpty());
      QVERIFY(runner.command.isGiven() || runner.sign.isGiven() || !runner.layouts.empty());
    }
  }

  void outputThatNamesOnlyFailuresIsNotTakenForAListOfTheTests() {
    const std::string errors =
        ".F\n" + std::string(70, '=') + "\nFAIL: test_b (m.T.test_b)\n" + rule_ +
        "Traceback (most recent call last):\n  File \"m.py\", line 7, in test_b\n"
        "    same(1, 2)\nAssertionError: 1 != 2\n\n" +
        rule_ + "Ran 2 tests in 0.000s\n\nFAILED (failures=1)\n";
    const story::Results results =
        verdictOnTests({"python3 -m unittest", {"", errors}, errors, 5}, {}, Places("", {"m.py"}));
    QCOMPARE(results.phase, story::Phase::Red);
    QVERIFY(results.tests.empty());
    QCOMPARE(results.cause, "test_b fails at m.py:7: AssertionError: 1 != 2");
    QCOMPARE(sketchOf("go test ./...",
                      {"--- FAIL: TestB (0.00s)\n    a_test.go:9: no\nFAIL\nFAIL\ta\t0.002s\n"}),
             QStringList{"red"});
  }

  void readsTapAmongOtherOutput() {
    QCOMPARE(
        ofOutput("building\n1..6\nok 1 - one\nnot ok 2 two\n# got 3\nok 3 # SKIP slow\n"
                 "not ok 4 - later # TODO\nok\nok 6 - issue \\#6\nokay then\n# tests 6"),
        (QStringList{"red", "+one", "-two: got 3", "+test 5", "+issue #6", "~test 3", "~later"}));
  }

  void tapThatStopsShortOrTestsNothingIsBroken() {
    for (const char* text : {"1..3\nok 1 - a", "1..1\nok 1 - a\nBail out! No disk", "1..0",
                             "Bail out!", "1..1\nok 1 - a # skip", "TAP version 13\nok 1 - a"}) {
      QVERIFY2(ofOutput(text).front() == "broken", text);
    }
    QCOMPARE(ofOutput("1..3\nnot ok 1 - a").front(), "red");
  }

  void outputThatIsNotKnownIsJudgedByItsExitCode() {
    QCOMPARE(ofOutput("ok\nAll is well"), QStringList{"green"});
    QCOMPARE(sketchOf("./run", {.exitCode = 3}), QStringList{"red"});
    QCOMPARE(sketchOf("./run", {.exitCode = 127}), QStringList{"broken"});
    QCOMPARE(sketchOf("./run", {.ending = check::Ending::Signalled}), QStringList{"broken"});
    QCOMPARE(sketchOf("go test ./...", {"ok  \tkata\t0.002s\n?   \tb\t[no test files]"}),
             QStringList{"green"});
    QCOMPARE(sketchOf("python3 -m unittest 2>/dev/null", {}), QStringList{"green"});
    QCOMPARE(sketchOf("python3 -m unittest", {.errors = "."}), QStringList{"broken"});
  }

  void takesAMessageWithoutItsStack() {
    QCOMPARE(ofOutput("not ok 1 adds\n  AssertionError: 1 == 2\n      at Context.it (a.js:3:9)\n"
                      "# tests 1\n# pass 0\n# fail 1\n1..1"),
             (QStringList{"red", "-adds@a.js:3: AssertionError: 1 == 2"}));
  }

  void listsSubtestsAndNotTheirSuites() {
    QCOMPARE(
        ofOutput("TAP version 13\n# Subtest: sums\n    # Subtest: empty\n    not ok 1 - empty\n"
                 "      ---\n      duration_ms: 1\n      error: |-\n        1 !== 0\n"
                 "        ...\n        ok 7 in a message\n      code: 'ERR'\n      ...\n    1..1\n"
                 "not ok 1 - sums\n  ---\n  error: '1 subtest failed'\n  ...\n"
                 "    ok 1 - empty\n    1..1\nok 2 - products\n"
                 "    ok 1 - fine\nnot ok 3 - hooks\n  ---\n  error: 'it''s closed'\n  ...\n1..3"),
        (QStringList{"red", "-sums: empty: 1 !== 0\n...\nok 7 in a message", "+products: empty",
                     "+fine", "-hooks: it's closed"}));
  }

  void givesEachTestANameOfItsOwn() {
    QCOMPARE(ofOutput("ok 1 same\nok 2 same\nok 3 same #2"),
             (QStringList{"green", "+same", "+same #2", "+same #2 #2"}));
  }

  void readsCargoOldAndNew() {
    const std::string head =
        "running 3 tests\ntest tests::one ... ok\ntest tests::two ... FAILED\n"
        "test tests::slow ... ignored\n\nfailures:\n\n---- tests::two stdout ----\n";
    const std::string foot = "\nnote: run with `RUST_BACKTRACE=1`\n\nfailures:\n    tests::two\n"
                             "test result: FAILED. 1 passed";
    for (const char* panic : {"thread 'tests::two' (71) panicked at src/lib.rs:9:5:\nnot 3",
                              "thread 'main' panicked at 'not 3', src/lib.rs:9:5"}) {
      QCOMPARE(ofOutput(std::string(head).append(panic).append(foot)),
               (QStringList{"red", "+one", "-two@src/lib.rs:9: not 3", "~slow"}));
    }
  }

  void twinsInTwoPackagesKeepTheirOwnMessages() {
    QCOMPARE(ofOutput("=== RUN   TestOne\n    a_test.go:9: got 4\n--- FAIL: TestOne "
                      "(0.00s)\nFAIL\nFAIL\tk/a\t0.1s\n"
                      "=== RUN   TestOne\n    a_test.go:7: got 5\n--- FAIL: TestOne (0.00s)\n"
                      "=== RUN   TestTwo\nno line end--- PASS: TestTwo (0.00s)\n--- PASS: "
                      "TestMadeUp (0.00s)\n"
                      "FAIL\nFAIL\tk/b\t0.1s\n"),
             (QStringList{"red", "-k/a: TestOne@a/a_test.go:9: got 4",
                          "-k/b: TestOne@b/a_test.go:7: got 5", "+TestTwo"}));
  }

  void unittestKeepsTheRowsOfADiff() {
    QCOMPARE(
        ofUnittest(
            "test_größe (m.T.test_größe) ... hello\nok\ntest_b (m.T)\nIts docstring ... FAIL\n\n"
            "FAIL: test_b (m.T)\n" +
                rule_ +
                "Traceback (most recent call last):\n  File \"m.py\", line 3\n    f()\n"
                "AssertionError: differ\n     A\n-   B B\n\n" +
                rule_ + "Ran 2 tests in 0.001s",
            "ok 1\n1..1\n"),
        (QStringList{"red", "+test_größe",
                     "-test_b@m.py:3: AssertionError: differ\n     A\n-   B B"}));
  }

  void namesWhatUnittestSkippedWhereverItSaysSo() {
    QCOMPARE(ofUnittest("test_a (m.T.test_a)\nIts docstring ... skipped 'slow'\n"
                        "test_b (m.T.test_b) ... printed\nexpected failure\n"
                        "test_c (m.T.test_c) ... ok\nsetUpClass (m.U) ... skipped 'no database'\n"
                        "test_d (m.V.test_d) ... \n  test_d (m.V.test_d) [1] ... skipped 'odd'\n"
                        "FAIL: test_d (m.V.test_d) [2]\nAssertionError\nRan 4 tests in 0s"),
             (QStringList{"red", "+test_c", "-test_d: AssertionError", "~test_a", "~test_b"}));
  }

  void aTestThatNeverEndsHasFailed() {
    const check::Run hung{.errors = "test_a (m.T.test_a) ... ok\ntest_b (m.T.test_b) ... ",
                          .ending = check::Ending::TimedOut};
    QCOMPARE(
        sketchOf("python3 -m unittest -v", hung),
        (QStringList{"broken", "+test_a", "-test_b: The run ended in the middle of this test."}));
  }

  void anExitIsNoPassWhateverTheRunnerCallsIt() {
    const auto ofCTest = [](const QByteArray& printed) {
      const QByteArray test = "<testcase name='A.b'><system-out>" + printed + "</system-out>";
      return sketchOf("ctest", {}, readJUnit("<testsuite>" + test + "</testcase></testsuite>"));
    };
    QCOMPARE(ofCTest("[ RUN      ] A.b\n[       OK ] A.b").front(), "green");
    QCOMPARE(ofCTest("[ RUN      ] A.b\n").front(), "red");
    const auto cutShort = readJsonReport(R"({"examples": [{"description": "a", "status": null}]})");
    QCOMPARE(sketchOf("rspec", {}, cutShort).front(), "red");
  }

  void aNewerCTestsWordDoesNotHideTheMessage() {
    QCOMPARE(ofReport("<testsuite><testcase name='a' status='fail'><failure message='Failed'/>"
                      "<system-out>4710 is not 4711</system-out></testcase></testsuite>"),
             (QStringList{"red", "-a: 4710 is not 4711"}));
  }

  void readsJUnitXml() {
    QCOMPARE(ofReport(R"xml(<testsuites><testsuite>
      <testcase classname="a.Sums" name="empty()"><system-out>hi</system-out></testcase>
      <testcase classname="a.Products" name="empty()"><failure message="0 &lt; 1"/></testcase>
      <testcase name="slow"><skipped/></testcase>
      <testcase name="off" status="disabled"/>
      <testcase name="odd"><error message="rows  A B B">a.AssertionError: rows
 A
B B
	at org.junit.Sums.fail(Sums.java:1)
	at a.Sums.odd(Sums.java:3)</error></testcase>
      <testcase name="test_x"><error message="collection failure">m.py:1: in module
E   SyntaxError: no</error></testcase></testsuite></testsuites>)xml"),
             (QStringList{"red", "+Sums: empty", "-Products: empty: 0 < 1",
                          "-odd@src/a/Sums.java:3: rows\n A\nB B",
                          "-test_x@m.py:1: SyntaxError: no", "~slow", "~off"}));
    QVERIFY(readJUnit("<testsuite>\n<testcase name='a'>")
                .error()
                .message.starts_with("is not XML, at line 2"));
    QVERIFY(readJsonReport("{\n\"examples\": [,]}")
                .error()
                .message.starts_with("is not JSON, at line 2"));
    QVERIFY(!readJsonReport("{}"));
  }
};

KATASCOPE_TEST(VerdictTest)
#include "VerdictTest.moc"
