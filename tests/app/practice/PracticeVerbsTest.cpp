#include "app/katas/Kata.h"
#include "app/models/practice/Plans.h"
#include "app/running/projects/Folder.h"
#include "app/stories/practice/Practice.h"
#include "app/stories/practice/Starters.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class PracticeVerbsTest : public QObject {
  Q_OBJECT

  struct Project : QTemporaryDir {
    explicit Project(const story::Commands& commands) {
      QVERIFY(practice::saveCommandsIn(path(), commands));
    }
    SharedStory story() const { return practice::PracticeFile(path()).read({}).value(); }
  };

private slots:
  void everyKataHasAStarterInEveryLanguage() {
    const QTemporaryDir home;
    for (const Kata& kata : allKatas()) {
      for (const practice::Language& language : practice::allLanguages()) {
        const QString folder = home.filePath(kata.info.id + '/' + QString::fromUtf8(language.id));
        QVERIFY(writeStarter(kata.info.id, language, folder));
        const story::Commands commands = practice::readCommandsIn(folder).value();
        QVERIFY(practice::planOf(commands, findKataInfo).value().scoring);
        QVERIFY(readFile(folder + "/README.md").startsWith("# " + kata.info.title.toUtf8()));
        // What the story shows is the stub and the test.
        running::Project files = running::readFolder(folder, {}).value().all;
        std::erase_if(files, [&](const running::ProjectFile& file) {
          return std::ranges::count(commands.hidden, file.name) > 0 ||
                 file.name == "katascope.json" || file.kind == running::ProjectFile::Kind::Folder;
        });
        QCOMPARE(files.size(), 2U);
        QVERIFY(story::isNamedAsTest(files[0].name) != story::isNamedAsTest(files[1].name));
      }
    }
  }

  void aStarterBeginsRedAndARepeatAddsNoChapter() {
    const QTemporaryDir folder;
    const QStringList start{"start", "snail", "--language", "cpp", folder.path()};
    QCOMPARE(runProgram(start).exitCode, 0);
    QVERIFY(runProgram(start).errors.contains("is not empty"));
    const ProgramRun run = runProgram({"watch", folder.path(), "--once", "--json"});
    QCOMPARE(run.exitCode, 1);
    QVERIFY(run.output.contains(R"("phase":"red")") && run.output.contains(R"("right":1,"of":27)"));
    QVERIFY(runProgram({"watch", folder.path(), "--once"})
                .output.contains("OneCell  at snail_test.cpp:7"));
    QCOMPARE(runProgram({"story", folder.filePath("practice.story"), "--json"}).output, run.output);
  }

  void aMissingToolchainIsNamedAndMakesNoChapter() {
    const QTemporaryDir folder;
    const auto runBare = [](const QStringList& words) {
      return runCommand("env", QStringList{"PATH=/nowhere", programPath()} + words);
    };
    const ProgramRun made = runBare({"start", "poker", "--language", "rust", folder.path()});
    QCOMPARE(made.exitCode, 0);
    QVERIFY(made.errors.contains("apt install cargo"));
    const ProgramRun run = runBare({"watch", folder.path(), "--once"});
    QCOMPARE(run.exitCode, 2);
    QVERIFY(run.errors.contains("apt install cargo"));
    QVERIFY(!QFile::exists(folder.filePath("practice.story")));
  }

  void refusesWhatCouldNotWorkAndLosesNothing() {
    const Project project({.test = "true"});
    writeFile(project.filePath("practice.story"), "{ mine");
    const QList<std::pair<QByteArray, QString>> refusals{
        {R"({"test": "true"})", "left as it is"},
        {R"({"test": "true",})", "nothing follows this comma"},
        {R"({"test": ["true"]})", "\"test\""},
        {R"({"build": "true"})", "needs a test command"},
        {R"({"test": "true", "timeout": 0})", "\"timeout\""},
        {R"({"test": "true", "solve": "cat", "kata": "bowling"})", "bowling"},
        {R"({"test": "true", "solve": "cat", "kata": "snail", "options": {"a": "b"}})", "\"a\""}};
    for (const auto& [commands, words] : refusals) {
      writeFile(project.filePath("katascope.json"), commands);
      const ProgramRun run = runProgram({"watch", project.path()});
      QVERIFY2(run.exitCode == 2 && run.errors.contains(words), qPrintable(run.errors));
      if (QFile::exists(project.filePath("practice.story"))) {
        QCOMPARE(readFile(project.filePath("practice.story")), "{ mine");
        QFile::remove(project.filePath("practice.story"));
      }
    }
  }

  void ignoredFilesAndSecretsAreThereForTheCommandsAlone() {
    const Project project({.test = "grep -q made-up .env mine.txt && cat sub/sample.log"});
    QDir(project.path()).mkdir("sub");
    for (const char* name : {".env", "mine.txt", "sub/id_rsa", "sub/old.story"}) {
      writeFile(project.filePath(QString::fromUtf8(name)), "made-up key");
    }
    writeFile(project.filePath("sub/sample.log"), "");
    QCOMPARE(runProgram({"watch", project.path(), "--once"}).exitCode, 0);
    QCOMPARE(readFile(project.filePath("practice.story")).count("made-up key"), 1);
    writeFile(project.filePath(".gitignore"), "mine.*\n");
    QCOMPARE(runProgram({"watch", project.path(), "--once"}).exitCode, 0);
    QCOMPARE(readFile(project.filePath("practice.story")).count("made-up key"), 0);
    QVERIFY(!runProgram({"story", project.filePath("practice.story")}).errors.contains("changed"));
  }

  void aSecretThatARunPrintsStaysOutOfTheStory() {
    const Project project({.test = "cat .env; false"});
    writeFile(project.filePath(".env"), "MODE=local\nKEY=made-up-4711\n");
    runProgram({"watch", project.path(), "--once"});
    const QByteArray story = readFile(project.filePath("practice.story"));
    QVERIFY(story.contains("KEY=[secret]") && story.contains("MODE=local"));
    QVERIFY(!story.contains("4711"));
  }

  void printsCostNoScoreAndACrashCostsOnlyItsCase() {
    const auto scoreOf = [](const QByteArray& body) {
      const QTemporaryDir folder;
      runProgram({"start", "snail", "--language", "python", folder.path()});
      writeFile(folder.filePath("snail.py"), "import os\nseen = []\ndef walk(g):\n    return "
                                             "[*g[0], *walk([*zip(*g[1:])][::-1])] if g else []\n"
                                             "def snail(g):\n    " +
                                                 body + "\n    return walk(g)\n");
      return runProgram({"watch", folder.path(), "--once", "--hint"}).output;
    };
    QVERIFY(scoreOf("print('ring'); os.write(1, b'#katascope')").contains("27 of 27"));
    const QString raised = scoreOf("assert len(g) != 120, 'large'");
    QVERIFY2(raised.contains("26 of 27") &&
                 raised.contains("AssertionError: large.\nat snail.py:6"),
             qPrintable(raised));
    QVERIFY(scoreOf("if g == [[]]: os.abort()").contains("26 of 27"));
    QVERIFY(scoreOf("seen.extend(walk(g)); return seen").contains("left over from earlier calls"));
  }

  void casesThatWereGivenUpOnAreNotCalledWrong() {
    const Project project(
        {.kata = "diamond",
         .test = "true",
         .solve = "true",
         .serve = R"(read a; printf '#katascope answer\nA\n#katascope end\n'; sleep 60)",
         .timeout = 0.5});
    const QString output = runProgram({"watch", project.path(), "--once"}).output;
    QVERIFY2(output.contains(QRegularExpression("1 of 26 cases right, 2[0-4] not run")),
             qPrintable(output));
  }

  void aSolveThatNeverStartsIsNotScored() {
    const Project project({.kata = "diamond", .test = "true", .solve = "./no-such-adapter"});
    const ProgramRun run = runProgram({"watch", project.path(), "--once"});
    QVERIFY(run.output.contains("not scored") && run.errors.contains("no-such-adapter"));
  }

  void aStartThatFailsLeavesNothing() {
    const QTemporaryDir home;
    const ProgramRun run = runCommand(
        "sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; "$0" start poker --language java "$1")",
               programPath(), home.filePath("new")});
    QVERIFY2(run.exitCode == 2 && run.errors.contains("Cannot write"), qPrintable(run.errors));
    QVERIFY(QDir(home.path()).isEmpty());
  }

  void aHomeThatIsTheRootIsNotCutFromWhatIsPrinted() {
    const Project project({.test = "echo a/b //c; false"});
    QVERIFY(runCommand("env", {"HOME=/", programPath(), "watch", project.path(), "--once"})
                .output.contains("a/b //c"));
  }

  void eachSaveIsAChapterThatOutlivesAKill() {
    const Project project({.kata = "diamond",
                           .test = "date +%N > made.txt; test -f passes",
                           .solve = "test -f passes && sleep 60; echo A"});
    QProcess watch;
    watch.start(programPath(), {"watch", project.path(), "--json"});
    QVERIFY(watch.waitForReadyRead(30'000));
    QVERIFY(watch.readLine().contains(R"("phase":"red")"));
    writeFile(project.filePath("passes"), "yes");
    QTRY_COMPARE_WITH_TIMEOUT(project.story()->chapterCount(), 2, 30'000);
    watch.kill();
    QVERIFY(watch.waitForFinished());
    QCOMPARE(project.story()->chapters[1].phase, story::Phase::Green);
    QCOMPARE(scoreText(project.story()->chapters[0].score.value(), {}), "1 of 26 right");
    QCOMPARE(QDir(project.path()).entryList({"*.txt"}), QStringList());
  }
};

KATASCOPE_TEST(PracticeVerbsTest)
#include "PracticeVerbsTest.moc"
