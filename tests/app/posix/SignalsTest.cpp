#include "app/slides/Talks.h"
#include "app/system/Storage.h"
#include "app/window/talk/TalkController.h"
#include "tests/app/check/Family.h"
#include "tests/support/GitFolder.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QProcess>
#include <QScopeGuard>

#include <sys/resource.h>

#include <csignal>

using namespace katascope;
using namespace katascope::test;

class SignalsTest : public QObject {
  Q_OBJECT

private slots:
  void endsTheCommandHoweverItIsItselfEnded_data() {
    QTest::addColumn<int>("signal");
    QTest::newRow("Ctrl-C") << SIGINT;
    QTest::newRow("quit") << SIGQUIT;
    QTest::newRow("kill") << SIGKILL;
  }

  void endsTheCommandHoweverItIsItselfEnded() {
    QFETCH(int, signal);
    const Family family;
    QProcess program;
    // A shell's background job would inherit these two signals as ignored.
    program.setChildProcessModifier([signal] { std::signal(signal, SIG_DFL); });
    program.start("sh", {"-c", R"(ulimit -c 0; exec "$0" check diamond -- sh "$1")", programPath(),
                         family.script()});
    QTRY_VERIFY(family.hasStarted());
    QCOMPARE(family.living(), 3);
    ::kill(static_cast<pid_t>(program.processId()), signal);
    QVERIFY(program.waitForFinished(5000));
    QCOMPARE(program.exitStatus(), QProcess::CrashExit);
    QTRY_COMPARE(family.living(), 0);
  }

  void aSignalLeavesTheOldStoryAndNoChildOrCopy() {
    GitFolder repo;
    repo.commitAdding();
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
      const Family family;
      const QTemporaryDir scratch;
      const QString story = writeFile(repo.beside("old.story"), "as it was");
      QProcess program;
      QProcessEnvironment environment = headlessEnvironment();
      environment.insert("TMPDIR", scratch.path());
      program.setProcessEnvironment(environment);
      program.setChildProcessModifier([] { std::signal(SIGINT, SIG_DFL); });
      program.start(programPath(), {"record", repo.path(), "-o", story, "--jobs", "1", "--test",
                                    "sh " + family.script()});
      QTRY_VERIFY(family.hasStarted());
      ::kill(static_cast<pid_t>(program.processId()), signal);
      QVERIFY(program.waitForFinished());
      QTRY_COMPARE(family.living(), 0);
      QCOMPARE(readFile(story), "as it was");
      QTRY_VERIFY(QDir(scratch.path()).isEmpty());
    }
  }

  void namesTheCauseWhenTheDiskFillsPartOfTheWay() {
    const QTemporaryDir folder;
    const ProgramRun run = runCommand("sh", {"-c", "ulimit -f 2; exec \"$@\"", "sh", programPath(),
                                             "record", sourcePath("resources/stories/snail.story"),
                                             "-o", folder.filePath("a.story")});
    QVERIFY2(run.errors.contains("too large"), qPrintable(run.errors));
  }

  void leavesTheOldFileWhenTheDiskIsFull() {
    const QTemporaryDir folder;
    const QString path = writeFile(folder.filePath("talk.kata"), talkFileOf("{'title': 'a'}"));
    TestWindow window;
    window.talks().document().adopt(readTalkFile(path).value(), path);
    QCoreApplication::processEvents();
    click(window, "Duplicate");
    QTRY_VERIFY(!QDir(dataFolder() + "/unsaved", "*.kata").isEmpty());
    {
      rlimit usual{};
      getrlimit(RLIMIT_FSIZE, &usual);
      const rlimit tiny{20, usual.rlim_max};
      std::signal(SIGXFSZ, SIG_IGN);
      setrlimit(RLIMIT_FSIZE, &tiny);
      const auto restore = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
      press(Qt::CTRL | Qt::Key_S);
    }
    QVERIFY(answerMessage(window, "OK").contains("Cannot write"));
    QCOMPARE(readTalkFile(path).value().talk.slideCount(), 1);
    QVERIFY(window.isWindowModified());
    QCOMPARE(QDir(folder.path(), "talk.kata*").count(), 1U);
  }
};

KATASCOPE_TEST(SignalsTest)
#include "SignalsTest.moc"
