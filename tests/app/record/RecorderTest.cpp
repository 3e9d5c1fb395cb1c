#include "app/stories/Fingerprints.h"
#include "core/diamond/check/DiamondChecker.h"
#include "core/story/StoryFile.h"
#include "tests/app/record/Recordings.h"
#include "tests/support/GitFolder.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

class RecorderTest : public QObject {
  Q_OBJECT

  GitFolder adding_;
  record::Request request_{{adding_.path()},
                           {{.build = GitFolder::addingBuild.toStdString(),
                             .test = GitFolder::addingTest.toStdString()}}};

  /// What the commands make of a repository of one commit.
  static Chapter chapterOf(const story::Commands& commands,
                           const GitFolder::Files& files = {{"a", "1"}}) {
    const GitFolder repo;
    repo.commit("Only", files);
    return recordingOf({{repo.path()}, {commands}}).story.chapters.at(0);
  }

private slots:
  void initTestCase() { adding_.commitAdding(); }

  void runsDecideThePhasesAndRecoverTheRed() {
    const Story story = recordingOf(request_).story;
    QCOMPARE(phasesOf(story), "red green red* green broken green refactor");
    const Chapter& red = story.chapters[2];
    QVERIFY(red.tests.at(0).passed && !red.tests.at(1).passed);
    QCOMPARE(red.tests[1].message, "got 0");
    QVERIFY(red.changes.size() == 1 && red.changes.contains("add_test.sh"));
    QVERIFY(story.chapters[3].changes.size() == 1 && story.chapters[3].changes.contains("add.sh"));
    QVERIFY(story.chapters[4].output.starts_with("add.sh: "));
    QCOMPARE(newTestsAt(story, Step(5)), (std::vector{false, false}));
  }

  void recoversNothingIfToldNotToOrNoFileIsATest() {
    record::Request request = request_;
    request.testFiles = {"spec/**"};
    QCOMPARE(phasesOf(recordingOf(request).story), "red green green broken green refactor");
    request.testFiles = {"*_test.sh"};
    QCOMPARE(recordingOf(request).story.testFiles, FileNames{"add_test.sh"});
    request.recoversReds = false;
    QCOMPARE(recordingOf(request).story.chapterCount(), 6);
  }

  void theStoryIsTheSameWithAnyNumberOfJobsAndWhenRunAgain() {
    record::Request request = request_;
    request.jobs = 1;
    const std::string first = writeStory(recordingOf(request).story).value();
    request.jobs = 5;
    QCOMPARE(writeStory(recordingOf(request).story).value(), first);
    request.history.source =
        writeFile(adding_.beside("again.story"), QByteArray::fromStdString(first));
    QCOMPARE(writeStory(recordingOf(request).story).value(), first);
  }

  void aStoryThatIsRunAgainKeepsItsWordsAndLosesTypedResults() {
    Story story = recordingOf(request_).story;
    story.chapters[1].notes = "Pause";
    QVERIFY(!firstChangedSinceRecording(story));
    story.chapters[1].changes["add.sh"] = codeOf({"add() { echo 7; }"});
    QCOMPARE(firstChangedSinceRecording(story), Step(1));
    record::Request request = request_;
    request.history.source = writeFile(adding_.beside("typed.story"),
                                       QByteArray::fromStdString(writeStory(story).value()));
    const Story again = recordingOf(request).story;
    QCOMPARE(again.chapters[1].notes, "Pause");
    QCOMPARE(again.chapters[1].tests.at(0).message, "got 7");
    QVERIFY(!firstChangedSinceRecording(again));
  }

  void theRepositoryIsOnlyRead() {
    const auto listing = [this] {
      return runCommand("find", {adding_.path(), "-printf", "%p %s %T@\n"}).output;
    };
    const QString before = listing();
    const Story story =
        recordingOf({{adding_.path()}, {{.test = "test ! -e made && touch made && rm add.sh"}}})
            .story;
    QCOMPARE(story.chapters.back().phase, Phase::Refactor);
    QCOMPARE(listing(), before);
  }

  void anEditableInstallDoesNotHideTheCommitsCode() {
    const GitFolder repo;
    repo.commit("Wrong", {{"src/calc.py", "x = 0"}, {".gitignore", ".venv"}});
    repo.commit("Right", {{"src/calc.py", "x = 1"}});
    for (const QString& venv : {repo.beside("venv"), repo.path() + "/.venv"}) {
      const QString line =
          R"(/usr/bin/python3 -m venv --without-pip "$0" && cd "$0"/lib/*/site-packages && echo "$1/src" >calc.pth)";
      QCOMPARE(runCommand("sh", {"-c", line, venv, repo.path()}).exitCode, 0);
      const QString python =
          QDir(repo.path()).relativeFilePath(venv).startsWith("..") ? venv : ".venv";
      const std::string test = python.toStdString() + "/bin/python -c 'import calc; assert calc.x'";
      QCOMPARE(phasesOf(recordingOf({{repo.path()}, {{.test = test}}}).story), "red green");
    }
    QVERIFY(!QFile::exists(repo.path() + "/src/__pycache__"));
  }

  void aHangOrAFloodIsBroken() {
    const Chapter hung = chapterOf({.test = "sleep 60", .timeout = 0.1});
    QCOMPARE(hung.phase, Phase::Broken);
    QCOMPARE(hung.cause, "The test command did not end within 0.1 s.");
    QCOMPARE(chapterOf({.build = "yes", .test = "true"}).cause,
             "The build printed more than 16 MB.");
  }

  void eitherTheExitCodeOrATestMakesARed() {
    QCOMPARE(chapterOf({.test = "echo ok 1; exit 3"}).phase, Phase::Red);
    QCOMPARE(chapterOf({.test = "echo not ok 1"}).phase, Phase::Red);
    QCOMPARE(chapterOf({.test = "echo in $PWD/a; false"}).output, "in a");
    QCOMPARE(chapterOf({.build = "true"}).phase, Phase::Unknown);
  }

  void onlyAReportThatTheCommandWritesCounts() {
    const GitFolder::Files files{{"out/old.xml", "<testcase name='old'/>"}};
    const auto withTest = [&](const std::string& test) {
      return chapterOf({.test = test, .report = "out/**/*.xml"}, files);
    };
    QCOMPARE(withTest("true").phase, Phase::Broken);
    QCOMPARE(withTest("echo '<a/>' >out/new.xml").phase, Phase::Broken);
    QVERIFY(withTest("echo '<a>' >out/new.xml").cause.starts_with("The report \"out/new.xml\""));
    const Chapter written = withTest("echo '<testcase name=\"new\"/>' >out/old.xml");
    QCOMPARE(written.phase, Phase::Green);
    QCOMPARE(written.tests.at(0).name, "new");
  }

  void showsTheOutputOfACommandThatAlwaysFails() {
    const auto recording = recordingOf({{adding_.path()}, {{.test = "no-such-runner"}}});
    QVERIFY(recording.isDoubtful && warningsIn(recording).contains("no-such-runner: not found"));
    QVERIFY(!recordingOf(request_).isDoubtful);
  }

  void scoresEachChapterAndKeepsItsSmallestFailure() {
    const GitFolder repo;
    repo.commit("Fake", {{"diamond.sh", "echo $1"}});
    const auto checker = std::make_shared<diamond::DiamondChecker>(std::nullopt);
    record::Request request{
        {repo.path()},
        {{.kata = "diamond", .solve = "sh diamond.sh {}"}, running::Scoring{checker}}};
    const Story story = recordingOf(request).story;
    QCOMPARE(story.kata, "diamond");
    QCOMPARE(story.chapters[0].score, (Score{1, 26}));
    QCOMPARE(story.chapters[0].counterexample.value().comparison,
             (Comparison{"B", " A\nB B\n A", "B"}));
    request.plan.commands.solve = "sh missing.sh";
    QVERIFY(warningsIn(recordingOf(request)).contains("missing.sh"));
  }
};

KATASCOPE_TEST(RecorderTest)
#include "RecorderTest.moc"
