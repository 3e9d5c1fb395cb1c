#include "tests/support/Program.h"
#include "tests/support/Test.h"

using namespace katascope::test;

class PokerVerbsTest : public QObject {
  Q_OBJECT

private slots:
  void solvesEachLineAndReportsTheBadOnes() {
    const ProgramRun run =
        runProgram({"solve", "poker", "--style", "uva"}, "As | Kd\nAs Zx\nKs | Ad\n");
    QCOMPARE(run.output, "Black wins.\nWhite wins.\n");
    QVERIFY(run.errors.contains("line 2, column 4"));
    QCOMPARE(run.exitCode, 2);
  }

  void takesTheCensus() {
    QVERIFY(runProgram({"census"}).output.contains("2,598,960"));
    QVERIFY(runProgram({"census", "--json", "--ace-low", "no"})
                .output.contains("\"straight-flush\":36}"));
  }

  void refusesACensusOfAnotherSize() {
    for (const QStringList& arguments :
         {QStringList{"census", "--cards", "6"}, QStringList{"census", "7"}}) {
      const ProgramRun run = runProgram(arguments);
      QCOMPARE(run.exitCode, 2);
      QVERIFY(run.output.isEmpty() && run.errors.contains('5'));
    }
  }
};

KATASCOPE_TEST(PokerVerbsTest)
#include "PokerVerbsTest.moc"
