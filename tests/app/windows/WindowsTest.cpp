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
    const QString copy = copyOfProgram("stopped.exe");
    const auto run = runProcess({.arguments = {"cmd", "/c", copy}, .seconds = 60, .isStopped = [&] {
                                   return isRunning(copy);
                                 }});
    QCOMPARE(run.value().ending, check::Ending::Stopped);
    QTRY_VERIFY(!isRunning(copy));
  }

  void aKillEndsTheWholeFamily() {
    const QString copy = copyOfProgram("killed.exe");
    QProcess program;
    program.start(programPath(), {"check", "diamond", "--timeout", "60", "--", "cmd", "/c", copy});
    QTRY_VERIFY_WITH_TIMEOUT(isRunning(copy), 30'000);
    program.kill();
    program.waitForFinished();
    QTRY_VERIFY(!isRunning(copy));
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
  /// With no arguments it opens its window, and so runs until it is ended.
  QString copyOfProgram(const QString& name) const {
    QFile::copy(programPath() + ".com", home_.filePath(name));
    return QDir::toNativeSeparators(home_.filePath(name));
  }

  /// Windows lets nothing write to a program that runs.
  static bool isRunning(const QString& program) { return !QFile(program).open(QFile::ReadWrite); }

  QTemporaryDir home_;
};

KATASCOPE_TEST(WindowsTest)
#include "WindowsTest.moc"
