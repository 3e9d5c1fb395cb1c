#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

using namespace katascope::test;

class NoDisplayTest : public QObject {
  Q_OBJECT

private slots:
  void theVerbsThatOpenAWindowSaySo() {
    for (const QStringList& words : QList<QStringList>{
             {}, {"show", "diamond", "A"}, {"present", sourcePath("resources/talks/snail.kata")}}) {
      const ProgramRun run = runProgram(words);
      QVERIFY2(run.errors.contains("no display"), qPrintable(run.errors));
      QCOMPARE(run.output, "");
      QCOMPARE(run.exitCode, 2);
    }
  }
};

KATASCOPE_TEST(NoDisplayTest)
#include "NoDisplayTest.moc"
