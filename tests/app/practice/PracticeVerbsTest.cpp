#include "app/katas/Kata.h"
#include "app/models/practice/Run.h"
#include "app/models/practice/Starters.h"
#include "app/running/projects/Folder.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class PracticeVerbsTest : public QObject {
  Q_OBJECT

  struct Project : QTemporaryDir {
    explicit Project(const story::Commands& setup) {
      QVERIFY(practice::saveCommandsIn(path(), setup));
    }
    SharedStory story() const { return practice::readPractice(path(), {}).value(); }
  };

private slots:
  void everyKataHasAStarterInEveryLanguage() {
    const QTemporaryDir home;
    for (const Kata& kata : allKatas()) {
      for (const practice::Language& language : practice::allLanguages()) {
        const QString folder = home.filePath(kata.info.id + '/' + QString::fromUtf8(language.id));
        QVERIFY(writeStarter(kata.info.id, language, folder));
        const story::Commands setup = practice::readCommandsIn(folder).value();
        QVERIFY(practice::planOf(setup, findKataInfo).value().scoring);
        QVERIFY(readFile(folder + "/README.md").startsWith("# " + kata.info.title.toUtf8()));
        // What the story shows is the stub and the test.
        running::Project files = running::readFolder(folder, {}).value();
        std::erase_if(files, [&](const running::ProjectFile& file) {
          return std::ranges::count(setup.hidden, file.name) > 0 || file.name == "katascope.json";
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
    QVERIFY(runProgram({"watch", folder.path(), "--once"}).output.contains("expected {7}"));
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
    for (const auto& [setup, words] : refusals) {
      writeFile(project.filePath("katascope.json"), setup);
      const ProgramRun run = runProgram({"watch", project.path()});
      QVERIFY2(run.exitCode == 2 && run.errors.contains(words), qPrintable(run.errors));
      if (QFile::exists(project.filePath("practice.story"))) {
        QCOMPARE(readFile(project.filePath("practice.story")), "{ mine");
        QFile::remove(project.filePath("practice.story"));
      }
    }
  }

  void onlySourcesChangeAFoldersStamp() {
    const QTemporaryDir folder;
    const auto stampAfter = [&](const QString& name) {
      QDir().mkpath(QFileInfo(folder.filePath(name)).path());
      writeFile(folder.filePath(name), "x");
      return running::stampOf(folder.path(), "out/*.xml");
    };
    const std::size_t before = stampAfter("node_modules/a/a.js");
    for (const char* name : {"node_modules/b.js", "__pycache__/a.pyc", ".git/index", "target/a.d",
                             ".a.py.swp", "a.py~", "#a.py#", "practice.story", "out/TEST-a.xml"}) {
      QVERIFY2(stampAfter(QString::fromUtf8(name)) == before, name);
    }
    const std::size_t built = stampAfter("src/build/a.py");
    QVERIFY(built != before);
    QVERIFY(stampAfter("button.story.js") != built);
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
    QCOMPARE(project.story()->chapters[0].score, (story::Score{1, 26}));
    QCOMPARE(QDir(project.path()).entryList({"*.txt"}), QStringList());
  }
};

KATASCOPE_TEST(PracticeVerbsTest)
#include "PracticeVerbsTest.moc"
