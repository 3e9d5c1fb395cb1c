#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QJsonDocument>

using namespace katascope::test;

namespace {

/// "SELF" stands for the program itself.
ProgramRun runCheckOf(const QString& words) {
  return runProgram(QStringList("check") +
                    words.split(' ').replaceInStrings("SELF", programPath()));
}

} // namespace

class CheckVerbTest : public QObject {
  Q_OBJECT

private slots:
  void passesItsOwnAnswers_data() {
    QTest::addColumn<QString>("words");
    for (const char* words : {"diamond --padding full -- SELF solve diamond {}",
                              "snail --method rotate -- SELF solve snail",
                              "poker --style dojo -- SELF solve poker --style dojo",
                              "poker --style uva --seed 9 -- SELF solve poker",
                              "poker --task category -- SELF solve poker"}) {
      QTest::newRow(words) << words;
    }
  }

  void passesItsOwnAnswers() {
    QFETCH(QString, words);
    const ProgramRun run = runCheckOf(words);
    QVERIFY2(run.exitCode == 0, qPrintable(run.output + run.errors));
    QVERIFY(run.output.contains("Passed all "));
  }

  void printsTheSmallestFailureAsJson() {
    const ProgramRun run = runCheckOf("diamond --json -- echo A");
    QCOMPARE(run.exitCode, 1);
    QCOMPARE(run.output.count('\n'), 1);
    const QJsonDocument json = QJsonDocument::fromJson(run.output.toUtf8());
    QCOMPARE(json["passed"], false);
    QCOMPARE(json["cases"], 26);
    QCOMPARE(json["failures"], 25);
    QCOMPARE(json["counterexample"]["input"], "B");
    QCOMPARE(json["counterexample"]["expected"], " A\nB B\n A");
    QCOMPARE(json["counterexample"]["actual"], "A");
    QVERIFY(json["hint"].toString().contains("It prints \"A\" whatever the input"));
  }

  void givesTheCommandTheUsersEnvironment() {
    const ProgramRun run = runProgram({"check", "diamond", "--", "sh", "-c",
                                       "echo \"<$QT_QPA_PLATFORM|$XDG_DATA_HOME>\" >&2; exit 1"});
    QVERIFY2(run.output.contains("<|" + qEnvironmentVariable("XDG_DATA_HOME") + ">"),
             qPrintable(run.output));
  }

  void runsOnlyTheGroupsThatAreAskedFor() {
    const ProgramRun run = runCheckOf(
        "snail --json --only empty --only ZEROS --only large --skip Large -- SELF solve snail");
    const QJsonDocument json = QJsonDocument::fromJson(run.output.toUtf8());
    QCOMPARE(json["passed"], true);
    QCOMPARE(json["runs"], 4);
    QCOMPARE(json["skipped"], json["cases"].toInt() - 4);
  }

  void failsAHangAfterTwoTimeouts() {
    const ProgramRun run = runCheckOf("diamond --timeout 0.1 -- sleep 60");
    QCOMPARE(run.exitCode, 1);
    QVERIFY(run.output.contains("did not finish within 0.1 s"));
    QVERIFY(run.output.contains("24 not run"));
    QVERIFY(!run.output.contains("Hint"));
  }

  void refusesBadUsage() {
    for (const auto& [words, naming] :
         {std::pair<QString, QString>{"snail -- ./no-such-command", "no-such-command"},
          {"snail cat", "Put --"},
          {"snail --", "Put --"},
          {"-- cat", "Name a kata"},
          {"snail --task winner -- cat", "task"},
          {"poker --task best -- cat", "winner, category"},
          {"poker --timeout 0 -- cat", "--timeout"},
          {"poker -- cat {}", "{}"},
          {"poker --only royals -- cat", "\"Full houses\""},
          {"poker --style holdem -- cat", "holdem"}}) {
      const ProgramRun run = runCheckOf(words);
      QCOMPARE(run.exitCode, 2);
      QVERIFY2(run.errors.contains(naming), qPrintable(run.errors));
      QCOMPARE(run.output, "");
    }
  }
};

KATASCOPE_TEST(CheckVerbTest)
#include "CheckVerbTest.moc"
