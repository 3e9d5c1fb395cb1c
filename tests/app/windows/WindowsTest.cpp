#include "app/running/Process.h"
#include "app/running/Shell.h"
#include "app/system/FileTree.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class WindowsTest : public QObject {
  Q_OBJECT

private slots:
  void aStopEndsTheWholeFamily() {
    const QString held = home_.filePath("held by a grandchild");
    const auto run = runProcess({.arguments = holderOf(held), .seconds = 60, .isStopped = [&] {
                                   return QFile::exists(held);
                                 }});
    QCOMPARE(run.value().ending, check::Ending::Stopped);
    QVERIFY(QFile::remove(held));
  }

  void aKillEndsTheWholeFamily() {
    const QString held = home_.filePath("held under a check");
    QProcess program;
    program.start(programPath(),
                  QStringList{"check", "diamond", "--timeout", "60", "--"} + holderOf(held));
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(held), 30'000);
    QVERIFY(!QFile::remove(held));
    program.kill();
    program.waitForFinished();
    QTRY_VERIFY(QFile::remove(held));
  }

  void pathsMayHaveADriveSpacesAndAnyLetters() {
    const QString folder = home_.filePath("Žluť 蝸牛");
    QVERIFY(QDir().mkpath(folder));
    const QString grid = QDir::toNativeSeparators(writeFile(folder + "/γ.txt", "[[1,2],[4,3]]"));
    QCOMPARE(runProgram({"solve", "snail", "--file", grid}).output, "1 2 3 4\n");
    for (const QString& name : QStringList{"/ü.png", "/ü.png", "/ü.pptx"}) {
      const ProgramRun run = runProgram(
          {"export", "snail", "--file", grid, "-o", QDir::toNativeSeparators(folder + name)});
      QVERIFY2(run.exitCode == 0 && QFileInfo(folder + name).size() > 1000, qPrintable(run.errors));
    }
    QCOMPARE(QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
             3);
  }

  void aTreeIsRemovedThoughItIsReadOnly() {
    const QString folder = home_.filePath("tree");
    QVERIFY(QDir().mkpath(folder + "/inner"));
    const QFileInfo file(writeFile(folder + "/inner/a", "abc"));
    setModified(file.filesystemFilePath(), 1'000'000'000'000'000'000);
    QCOMPARE(statusOf(file.filesystemFilePath()).value().modified, 1'000'000'000'000'000'000);
    QCOMPARE(statusOf(file.filesystemFilePath()).value().size, 3U);
    QVERIFY(QFile::setPermissions(file.filePath(), QFile::ReadOwner));
    removeTree(QDir(folder).filesystemPath());
    QVERIFY(!QFile::exists(folder));
  }

  void noSpellingOfTheCopyOrOfHomeIsKept() {
    const running::Shell shell{.root = "C:/Temp/my copy", .folder = "C:/Temp/my copy"};
    QCOMPARE(shell.readable("at C:\\Temp\\my copy\\src\\a.py:3, c:\\\\temp\\\\my copy\\\\b.py and "
                            "/c/Temp/my copy/c.py"),
             "at src/a.py:3, b.py and c.py");
    QCOMPARE(shell.readable(QDir::toNativeSeparators(QDir::homePath() + "/x/y").toStdString()),
             "~/x/y");
  }

  void withoutGitsShellTheRefusalSaysWhatToInstall() {
    for (const char* variable : {"PATH", "ProgramFiles", "LOCALAPPDATA"}) {
      qputenv(variable, home_.path().toUtf8());
    }
    QVERIFY(runProcess({{"sh", "-c", "true"}}).error().message.find("Git for Windows") !=
            std::string::npos);
  }

private:
  /// A command whose child keeps this file open, so that it cannot be removed while that lives.
  QStringList holderOf(const QString& held) const {
    const QString script = home_.filePath("hold.cmd");
    writeFile(script, "@cmd /c \"for /l %%i in (1,0,2) do rem\" > %1\r\n");
    return {"cmd", "/c", "call", QDir::toNativeSeparators(script), QDir::toNativeSeparators(held)};
  }

  QTemporaryDir home_;
};

KATASCOPE_TEST(WindowsTest)
#include "WindowsTest.moc"
