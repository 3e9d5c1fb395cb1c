#include "app/running/Process.h"

#include "tests/app/check/Family.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::test;
using check::Ending;

namespace {

check::Run runScript(const QString& script, const std::string& input = "in\n",
                     double seconds = 20) {
  return runProcess({.arguments = {"sh", "-c", script}, .input = input, .seconds = seconds})
      .value();
}

} // namespace

class ProcessTest : public QObject {
  Q_OBJECT

private slots:
  void exchangesMoreThanAPipeHolds() {
    const std::string input(1 << 20, 'x');
    const check::Run run = runScript("cat; echo oops >&2; exit 7", input);
    QVERIFY(run.output == input);
    QCOMPARE(run.errors, "oops\n");
    QCOMPARE(run.exitCode, 7);
  }

  void passesArgumentsWithoutAShell() {
    QCOMPARE(runProcess({{"printf", "%s|", "$HOME", "a b; c", "*"}})->output, "$HOME|a b; c|*|");
  }

  void startsInTheWorkingFolder() {
    const QTemporaryDir folder;
    QFile::setPermissions(writeFile(folder.filePath("run"), "#!/bin/sh\nls"),
                          QFile::ReadOwner | QFile::ExeOwner);
    QCOMPARE(runProcess({{"./run"}, folder.path()})->output, "run\n");
  }

  void survivesAProgramThatClosesItsInput() {
    QCOMPARE(runScript("exec <&-; echo A", std::string(1 << 20, 'x')).output, "A\n");
  }

  void namesTheSignalOfACrash() {
    const check::Run run = runScript("ulimit -c 0; kill -SEGV $$");
    QCOMPARE(run.ending, Ending::Signalled);
    QCOMPARE(run.signal, "Segmentation fault");
  }

  void cutsOffEndlessOutput() {
    for (const QString& script : QStringList{"yes", "yes >&2"}) {
      const check::Run run = runScript(script);
      QCOMPARE(run.ending, Ending::Flooded);
      QVERIFY(run.output.size() + run.errors.size() <= check::maxOutputBytes);
    }
  }

  void timesOutEvenWithItsOutputClosed() {
    QCOMPARE(runScript("exec >&- 2>&-; trap '' TERM; sleep 60", "", 0.1).ending, Ending::TimedOut);
  }

  void doesNotWaitForAChildThatHoldsTheOutputOpen() {
    const check::Run run = runScript("sleep 60 & echo done");
    QCOMPARE(run.ending, Ending::Exited);
    QCOMPARE(run.output, "done\n");
  }

  void endsTheWholeFamilyWhenStopped() {
    const Family family;
    const auto run = runProcess({.arguments = {"sh", family.script()}, .isStopped = [&] {
                                   return family.hasStarted() && family.living() == 3;
                                 }});
    QCOMPARE(run->ending, Ending::Stopped);
    QTRY_COMPARE(family.living(), 0);
  }

  void saysWhyItCannotStart() {
    const QTemporaryDir folder;
    writeFile(folder.filePath("a.py"), "print()");
    const auto why = [&](const QString& program, const QString& below = "") {
      return runProcess({{program}, folder.path() + below}).error().message;
    };
    QCOMPARE(why("./b"), "Cannot start \"./b\": there is no such file.");
    QVERIFY(why("a.py").ends_with("Put ./ or its interpreter before it."));
    QVERIFY(why("./a.py").find("not executable") != std::string::npos);
    QFile::setPermissions(folder.filePath("a.py"),
                          QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    QVERIFY(why("./a.py").find("no #! line") != std::string::npos);
    writeFile(folder.filePath("a.py"), "#!/bin/sh\r\necho\r\n");
    QVERIFY(why("./a.py").find("\"#!/bin/sh␍\", cannot be started") != std::string::npos);
    QVERIFY(why("sh", "/gone").starts_with("The working folder"));
  }
};

KATASCOPE_TEST(ProcessTest)
#include "ProcessTest.moc"
