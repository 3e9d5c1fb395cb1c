#include "app/cli/Verb.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class CommandLineTest : public QObject {
  Q_OBJECT

private slots:
  void takesInputFromWordsAFileOrStandardInput() {
    const QTemporaryDir folder;
    const QString file = writeFile(folder.filePath("é b.txt"), "b\r\n");
    for (const ProgramRun& run :
         {runProgram({"solve", "diamond", "b"}), runProgram({"solve", "diamond", "--file", file}),
          runProgram({"solve", "diamond", "--file=-"}, "b\r"),
          runProgram({"solve", "diamond"}, "b")}) {
      QCOMPARE(run.output, " A \nB B\n A \n");
      QCOMPARE(run.errors, "");
      QCOMPARE(run.exitCode, 0);
    }
  }

  void takesFlagsAnywhere() {
    QCOMPARE(runProgram({"solve", "--json", "diamond", "B", "--padding", "left"}).output,
             "{\"letter\":\"B\",\"rows\":[\" A\",\"B B\",\" A\"]}\n");
  }

  void takesALeadingMinusForInput() {
    QCOMPARE(runProgram({"solve", "snail", "-1", "-2\n-4", "-3"}).output, "-1 -2 -3 -4\n");
  }

  void printsEachStep() {
    const QStringList lines =
        runProgram({"steps", "diamond", "B", "--json"}).output.split('\n', Qt::SkipEmptyParts);
    QCOMPARE(lines.size(), 5);
    const QJsonObject wall = QJsonDocument::fromJson(lines[2].toUtf8()).object();
    QCOMPARE(wall["step"], 2);
    QCOMPARE(wall["variables"]["floor"], "0");
    QCOMPARE(wall["code"][0], "rows.push_back(wall(size, outer, inner));");
    QVERIFY(runProgram({"steps", "diamond", "B"}).output.contains("2. " + wall["text"].toString()));
  }

  void refusesBadUsageAndSaysWhy_data() {
    QTest::addColumn<QString>("cause");
    QTest::newRow("solve diamond AB") << "line 1, column 2: \"B\"";
    QTest::newRow("solve") << "Name a kata";
    QTest::newRow("solve chess") << "\"chess\" is not a kata";
    QTest::newRow("slove") << "neither a verb nor a file";
    QTest::newRow("solve diamond A --jason") << "\"--jason\" is not a flag";
    QTest::newRow("solve diamond A --padding") << "needs a value";
    QTest::newRow("solve diamond A --padding top") << "full, left";
    QTest::newRow("solve diamond A --shape any") << "not an option of this kata";
    QTest::newRow("solve diamond --file absent") << "Cannot read \"absent\"";
    QTest::newRow("solve diamond --file .") << "folder";
    QTest::newRow("solve diamond A --file x") << "only one";
  }

  void refusesBadUsageAndSaysWhy() {
    QFETCH(QString, cause);
    const ProgramRun run =
        runProgram(QString::fromUtf8(QTest::currentDataTag()).split(' ', Qt::SkipEmptyParts));
    QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
    QCOMPARE(run.output, "");
    QCOMPARE(run.exitCode, 2);
  }

  void failsWhenTheOutputCannotBeWritten() {
    for (const QString& line : QStringList{"$0 solve diamond Z", "yes As Kd | $0 solve poker",
                                           "$0 steps snail count 4000"}) {
      const ProgramRun run = runCommand("sh", {"-c", line + " >/dev/full", programPath()});
      QVERIFY(run.errors.contains("Cannot write the output"));
      QCOMPARE(run.exitCode, 2);
    }
  }

  void takesEveryNameForAFilesOwn() {
    const QTemporaryDir folder;
    const auto run = [&](const QString& line) {
      return runCommand(
          "sh", {"-c", R"(cd "$1"; odd=$(printf 'a\351'); )" + line, programPath(), folder.path()});
    };
    QCOMPARE(run("echo A >:g; $0 solve diamond --file :g").output, "A\n");
    QVERIFY(run("$0 verify :/talks/tour.kata").errors.contains("No such file"));
    for (const QString& verb : QStringList{"export diamond -o $odd.png",
                                           "solve diamond --file $odd", "verify $odd.kata"}) {
      QVERIFY2(run("$0 " + verb).errors.contains("is not UTF-8"), qPrintable(verb));
    }
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{":g"});
  }

  void helpsWithEveryVerb() {
    const QString overview = runProgram({"--help"}).output;
    for (const Verb& verb : allVerbs().subspan(1)) {
      const QString name = QString::fromStdString(verb.name);
      QVERIFY(overview.contains("katascope " + name));
      const ProgramRun run = runProgram({name, "--help"});
      QCOMPARE(run.exitCode, 0);
      for (const Flag& flag : verb.allFlags()) {
        QVERIFY(run.output.contains(QString::fromStdString("--" + flag.name)));
      }
    }
    QVERIFY(runProgram({"--version"}).output.startsWith("katascope 1."));
  }
};

KATASCOPE_TEST(CommandLineTest)
#include "CommandLineTest.moc"
