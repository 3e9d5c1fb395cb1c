#include "app/running/runners/Readers.h"
#include "tests/support/Test.h"

using namespace katascope::running;

namespace {

/// "+name" or "-name: message" for each.
QStringList sketchOf(const FoundTests& found) {
  QStringList sketch;
  for (const auto& test : resultsOf(found)) {
    sketch << QString::fromStdString((test.passed ? '+' : '-') + test.name +
                                     (test.message.empty() ? "" : ": " + test.message));
  }
  return sketch;
}

QStringList tapIn(const QString& text) {
  return sketchOf(readTap(text.split('\n')));
}

QStringList verboseIn(const QString& text) {
  return sketchOf(readVerboseOutput(text.split('\n')));
}

} // namespace

class ResultReadersTest : public QObject {
  Q_OBJECT

private slots:
  void readsTapAmongOtherOutput() {
    QCOMPARE(tapIn("building\n1..6\nok 1 - one\nnot ok 2 two\n# got 3\nok 3 # SKIP slow\n"
                   "not ok 4 - later # TODO\nok\nok 6 - issue \\#6\nokay then\n# tests 6"),
             (QStringList{"+one", "-two: got 3", "+test 3", "+issue #6"}));
  }

  void aBareOkIsNotTap() { QCOMPARE(tapIn("ok\nok  \texample/kata\t0.002s"), QStringList()); }

  void takesMochasMessageWithoutItsStack() {
    QCOMPARE(tapIn("not ok 1 adds\n  AssertionError: 1 == 2\n      at Context.it (a.js:3:9)\n"
                   "# tests 1\n# pass 0\n# fail 1\n1..1"),
             QStringList{"-adds: AssertionError: 1 == 2"});
  }

  void listsSubtestsAndNotTheirSuites() {
    QCOMPARE(
        tapIn("TAP version 13\n# Subtest: sums\n    # Subtest: empty\n    not ok 1 - empty\n"
              "      ---\n      duration_ms: 1\n      error: |-\n        1 !== 0\n"
              "        ...\n        ok 7 in a message\n      code: 'ERR'\n      ...\n    1..1\n"
              "not ok 1 - sums\n  ---\n  error: '1 subtest failed'\n  ...\n"
              "    ok 1 - empty\n    1..1\nok 2 - products\n"
              "    ok 1 - fine\nnot ok 3 - hooks\n  ---\n  error: 'it''s closed'\n  ...\n1..3"),
        (QStringList{"-sums: empty: 1 !== 0\n...\nok 7 in a message", "+products: empty", "+fine",
                     "-hooks: it's closed"}));
  }

  void givesEachTestANameOfItsOwn() {
    QCOMPARE(tapIn("ok 1 same\nok 2 same\nok 3 same #2"),
             (QStringList{"+same", "+same #2", "+same #2 #2"}));
  }

  void readsCargoOldAndNew() {
    const QString head =
        "test tests::one ... ok\ntest tests::two ... FAILED\n"
        "test tests::slow ... ignored\n\nfailures:\n\n---- tests::two stdout ----\n";
    const QString foot = "\nnote: run with `RUST_BACKTRACE=1`\n\nfailures:\n    tests::two\n";
    for (const char* panic : {"thread 'tests::two' (71) panicked at src/lib.rs:9:5:\nnot 3",
                              "thread 'main' panicked at 'not 3', src/lib.rs:9:5"}) {
      QCOMPARE(verboseIn(head + QString::fromUtf8(panic) + foot),
               (QStringList{"+one", "-two: not 3"}));
    }
  }

  void readsGo() {
    QCOMPARE(
        verboseIn(
            "=== RUN   TestOne\n--- PASS: TestOne (0.00s)\n=== RUN   TestTwo\n"
            "    a_test.go:9: got 4\n--- FAIL: TestTwo (0.00s)\n--- SKIP: TestX (0.00s)\nFAIL"),
        (QStringList{"+TestOne", "-TestTwo: a_test.go:9: got 4"}));
  }

  void readsUnittestThroughPrintsAndDocstrings() {
    const QString rule = QString(70, '-') + '\n';
    QCOMPARE(verboseIn("test_a (m.T.test_a) ... hello\nok\ntest_b (m.T)\nIts docstring ... FAIL\n"
                       "test_c (m.T.test_c) ... skipped 'slow'\n\nFAIL: test_b (m.T)\n" +
                       rule +
                       "Traceback (most recent call last):\n  File \"m.py\", line 3\n    f()\n"
                       "AssertionError: 1 != 2\n\n" +
                       rule + "Ran 3 tests in 0.001s"),
             (QStringList{"+test_a", "-test_b: AssertionError: 1 != 2"}));
  }

  void leavesOutWhatUnittestSkippedWhereverItSaysSo() {
    QCOMPARE(verboseIn("test_a (m.T.test_a)\nIts docstring ... skipped 'slow'\n"
                       "test_b (m.T.test_b) ... printed\nexpected failure\n"
                       "test_c (m.T.test_c) ... ok\nsetUpClass (m.U) ... skipped 'no database'\n"
                       "test_d (m.V.test_d) ... \n  test_d (m.V.test_d) [1] ... skipped 'odd'\n"
                       "FAIL: test_d (m.V.test_d) [2]\nAssertionError\nRan 4 tests in 0s"),
             (QStringList{"+test_c", "-test_d: AssertionError"}));
  }

  void aModuleThatUnittestCannotLoadIsAFailure() {
    QCOMPARE(verboseIn("test_a (m.T.test_a) ... ok\nkata_test "
                       "(unittest.loader._FailedTest.kata_test) ... ERROR\n"
                       "ERROR: kata_test (unittest.loader._FailedTest.kata_test)\nSyntaxError: "
                       "no\nRan 2 tests in 0s"),
             (QStringList{"+test_a", "-kata_test: SyntaxError: no"}));
  }

  void readsJUnitXml() {
    QCOMPARE(sketchOf(readJUnit(R"xml(<testsuites><testsuite>
      <testcase classname="a.Sums" name="empty()"><system-out>hi</system-out></testcase>
      <testcase classname="a.Products" name="empty()"><failure message="0 &lt; 1">trace</failure></testcase>
      <testcase name="slow"><skipped/></testcase>
      <testcase name="off" status="disabled"/><testcase name="DISABLED_a" status="notrun"/>
      <testcase name="odd"><error><![CDATA[Boom
	at a.Sums.odd(Sums.java:3)]]></error></testcase>
      <testcase name="test_x"><error message="collection failure">x.py:1: in module
E   SyntaxError: no</error></testcase></testsuite></testsuites>)xml")
                          .value()),
             (QStringList{"+Sums: empty", "-Products: empty: 0 < 1", "-odd: Boom",
                          "-test_x: SyntaxError: no"}));
    QVERIFY(readJUnit("<testsuite>\n<testcase name='a'>").error().message.starts_with("line 2"));
  }
};

KATASCOPE_TEST(ResultReadersTest)
#include "ResultReadersTest.moc"
