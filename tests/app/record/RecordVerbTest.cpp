#include "tests/support/GitFolder.h"
#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QProcess>

using namespace katascope::test;

class RecordVerbTest : public QObject {
  Q_OBJECT

  GitFolder repo_;

private slots:
  void initTestCase() { repo_.commitAdding(); }

  void recordsAStoryThatTheOtherVerbsTake() {
    const QString story = repo_.beside("adding.story");
    const ProgramRun run = runProgram({"record", repo_.path(), "-o", story, "--build",
                                       GitFolder::addingBuild, "--test", GitFolder::addingTest});
    QCOMPARE(run.output,
             "Recorded 7 chapters: 2 red (1 recovered), 3 green, 1 refactor, 1 broken.\n");
    QCOMPARE(run.exitCode, 0);
    const QStringList chapters =
        runProgram({"story", story, "--json"}).output.trimmed().split('\n');
    QCOMPARE(chapters.size(), 7);
    QCOMPARE(chapters.filter("\"recovered\":true"), QStringList{chapters[2]});
    QCOMPARE(runProgram({"export", "story", story, "-o", repo_.beside("%d.svg")}).exitCode, 0);
    QVERIFY(readFile(repo_.beside("3.svg")).contains(">recovered<"));
    QVERIFY(readFile(repo_.beside("8.svg")).contains("Longest red"));
  }

  void keepsAStoryThatWasRewordedBeforeItRecordsOverIt() {
    const QString story = repo_.beside("again.story");
    const QStringList words{"record", repo_.path(), "-o", story};
    runProgram(words);
    QVERIFY(!runProgram(words).errors.contains("kept"));
    const QByteArray edited = readFile(story).replace(R"("title": ")", R"("title": "My )");
    writeFile(story, edited);
    QVERIFY(runProgram(words).errors.contains("again-old-1.story"));
    QCOMPARE(readFile(repo_.beside("again-old-1.story")), edited);
    QVERIFY(readFile(story) != edited);
    writeFile(story, readFile(story).replace(R"("chapters")", R"("credit": "Us", "chapters")"));
    QVERIFY(runProgram(words).errors.contains("again-old-2.story"));
    writeFile(story, "{,");
    QVERIFY(runProgram(words + QStringList{"--test", "true"}).errors.contains("again-old-3.story"));
    QCOMPARE(readFile(repo_.beside("again-old-3.story")), "{,");
    QVERIFY(runProgram(words).errors.contains("again-old-4.story"));
  }

  void refusesBeforeItRunsAnything() {
    const QString story = repo_.beside("refused.story");
    const QList<std::pair<QStringList, QString>> refusals{
        {{}, "-o"},
        {{"-o", repo_.beside("a.json")}, ".story"},
        {{"-o", repo_.beside("no/a.story")}, "no/a.story"},
        {{"-o", story, "--kata", "snail"}, "--solve"},
        {{"-o", story, "--kata", "poker", "--solve", "a {}"}, "{}"},
        {{"-o", story, "--kata", "snail", "--solve", "a", "--task", "category"}, "task"},
        {{"-o", story, "--seed", "2"}, "--kata"},
        {{"-o", story, "--report", "../a.xml"}, "inside the project"},
        {{"-o", story, "--auto"}, "no layout"},
        {{"-o", story, "--jobs", "0"}, "--jobs"}};
    for (const auto& [flags, words] : refusals) {
      const ProgramRun run = runProgram(
          QStringList{"record", repo_.path(), "--test", "touch " + repo_.beside("ran")} + flags);
      QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
      QCOMPARE(run.exitCode, 2);
    }
    QVERIFY(!QFile::exists(story) && !QFile::exists(repo_.beside("ran")));
  }
};

KATASCOPE_TEST(RecordVerbTest)
#include "RecordVerbTest.moc"
