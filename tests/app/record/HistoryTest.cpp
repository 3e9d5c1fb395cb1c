#include "app/running/runners/Suggestions.h"
#include "core/story/StoryFile.h"
#include "tests/app/record/Recordings.h"
#include "tests/support/GitFolder.h"
#include "tests/support/Program.h"
#include "tests/support/Test.h"

#include <QDir>

using namespace katascope;
using namespace katascope::story;
using namespace katascope::test;

namespace {

/// A line for each chapter: its title, then the files that it changes, a deleted one after a minus.
QStringList changesIn(const Story& story) {
  QStringList sketch;
  for (const Chapter& chapter : story.chapters) {
    std::string line = chapter.title + ':';
    for (const auto& [name, code] : chapter.changes) {
      line += (code ? " " : " -") + name;
    }
    sketch << QString::fromStdString(line);
  }
  return sketch;
}

QStringList changesOf(const record::HistoryChoice& choice) {
  return changesIn(recordingOf({choice}).story);
}

} // namespace

class HistoryTest : public QObject {
  Q_OBJECT

private slots:
  void followsFirstParentsThroughMergesAndRenames() {
    const GitFolder repo;
    repo.commit("Begin", {{"a.py", "1\n"}});
    repo.git({"switch", "-c", "side"});
    repo.commit("ChapterView", {{"b.py", "2\n"}});
    repo.git({"switch", "main"});
    repo.commit("Nothing", {});
    repo.commit("Rename", {{"a.py", std::nullopt}, {"c.py", "1\n"}});
    repo.git({"merge", "side", "-m", "Merge"});
    QCOMPARE(changesOf({repo.path()}),
             (QStringList{"Begin: a.py", "Rename: -a.py c.py", "Merge: b.py"}));
    QCOMPARE(changesOf({repo.path(), "side"}), (QStringList{"Begin: a.py", "ChapterView: b.py"}));
    QCOMPARE(changesOf({repo.path(), "main~1..main"}), QStringList{"Merge: b.py c.py"});
  }

  void aLongHistoryHasEachChangeOnce() {
    const GitFolder repo;
    repo.commit("Begin", {{"a", "0"}, {"b", "0"}});
    repo.commit("One", {{"a", "1"}});
    repo.commit("Two", {{"a", "2"}, {"b", std::nullopt}});
    QStringList expected{"Begin: a b", "One: a", "Two: a -b"};
    for (int round = 0; round < 260; ++round) {
      const QString commit = repo.git({"commit-tree", "HEAD~1^{tree}", "-p", "HEAD", "-m", "Back"});
      repo.git({"update-ref", "HEAD", commit.trimmed()});
      expected << QString::fromUtf8(round % 2 == 0 ? "Back: a b" : "Back: a -b");
    }
    QCOMPARE(changesOf({repo.path()}), expected);
  }

  void keepsTheWordsAndNamesNobody() {
    const GitFolder repo;
    repo.commit("Begin\n\nWhy: it is time.\n\nCo-authored-by: Pair <pair@example.org>\n"
                "Signed-off-by: Author",
                {{"a", "1"}});
    repo.commit("", {{"a", "2"}});
    const Story story = recordingOf({repo.path()}).story;
    QCOMPARE(story.title, "kata");
    QCOMPARE(story.chapters[0].text, "Why: it is time.");
    QCOMPARE(story.chapters[1].title, "(no message)");
    const QString file = QString::fromStdString(writeStory(story).value());
    QVERIFY(!file.contains("Author") && !file.contains("example.org"));
  }

  void showsOnlyTextThatPeopleWroteAndRunsWithTheRest() {
    const GitFolder repo;
    repo.commit("Begin", {{"a.txt", "one\r\ntwo\r\n"},
                          {"é \"$(x)\" -\n.py", "caf\xE9\n"},
                          {"lib.jar", QByteArray("PK\0\3", 4)},
                          {"c:d", "x"},
                          {"big.txt", QByteArray(maxShownFileBytes, 'x') + '\n'},
                          {"node_modules/m/i.js", "x"},
                          {"src/build/b.py", "x"}});
    QFile::link("a.txt", repo.path() + "/link");
    repo.commit("Lock", {{"Cargo.lock", "x"}, {"a.txt", "one\ntwo\n"}});
    repo.commit("Turn binary", {{"src/build/b.py", QByteArray(1, '\0')}});
    const auto recording = recordingOf(
        {{repo.path()},
         {{.test = "cat link lib.jar big.txt c:d node_modules/m/i.js Cargo.lock >/dev/null"}}});
    QCOMPARE(changesIn(recording.story),
             (QStringList{"Begin: a.txt src/build/b.py é \"$(x)\" -\n.py",
                          "Turn binary: -src/build/b.py"}));
    QCOMPARE(phasesOf(recording.story), "red green");
    QCOMPARE(filesAt(recording.story, Step(0)).at("a.txt")->lines, (Lines{"one", "two"}));
    for (const char* named :
         {"lib.jar", "big.txt", "c:d", "node_modules/", "Cargo.lock", "link", "replacement"}) {
      QVERIFY2(warningsIn(recording).contains(QString::fromUtf8(named)), named);
    }
    QVERIFY(parseStory(writeStory(recording.story).value()).value().warnings.empty());
  }

  void takesOneFolderOfSeveral() {
    const GitFolder repo;
    repo.commit("Both", {{"java/A.java", "1"}, {"javascript/a.js", "1"}, {"common", "1"}});
    repo.commit("Other", {{"javascript/a.js", "2"}});
    repo.commit("Mine", {{"java/A.java", "2"}});
    const QStringList own{"Both: A.java", "Mine: A.java"};
    QCOMPARE(changesOf({repo.path(), {}, "./java/"}), own);
    QCOMPARE(changesOf({repo.path() + "/java"}), own);
    QCOMPARE(
        phasesOf(
            recordingOf({{repo.path(), {}, "java"}, {{.test = "cat A.java ../common"}}}).story),
        "green refactor");
    QVERIFY(refusalOf({{repo.path(), {}, "rust"}}).contains("\"rust/\""));
    QVERIFY(refusalOf({{repo.path(), {}, "../java"}}).contains("not a folder inside"));
  }

  void readsBareAndShallowClones() {
    const GitFolder repo;
    repo.commitAdding();
    repo.git({"clone", "--bare", ".", repo.beside("bare.git")});
    repo.git({"clone", "--depth=2", "file://" + repo.path(), repo.beside("shallow")});
    const Story bare = recordingOf({repo.beside("bare.git")}).story;
    QCOMPARE(bare.chapterCount(), 6);
    QCOMPARE(bare.title, "bare");
    const auto shallow = recordingOf({repo.beside("shallow")});
    QCOMPARE(changesIn(shallow.story), (QStringList{"Mend: add.sh add_test.sh", "Tidy: add.sh"}));
    QVERIFY(warningsIn(shallow).contains("shallow"));
  }

  void saysWhyThereIsNothingToRecord() {
    const GitFolder repo;
    QVERIFY(refusalOf({repo.path()}).contains("no commits"));
    QVERIFY(refusalOf({repo.beside("gone")}).contains("not a folder"));
    QVERIFY(refusalOf({repo.beside("")}).contains("Git cannot read"));
    repo.commit("Begin", {{"a", "1"}});
    repo.git({"switch", "-c", "solution"});
    repo.commit("Solve", {{"a", "2"}});
    repo.git({"switch", "main"});
    QVERIFY(refusalOf({{repo.path(), "solved"}}).contains("main (1 commit), solution (2 commits)"));
    QVERIFY(refusalOf({{repo.path(), "--output=" + repo.beside("made")}}).contains("no branch"));
    QVERIFY(!QFile::exists(repo.beside("made")));
    QVERIFY(warningsIn(recordingOf({repo.path()})).contains("solution (2 commits)"));
  }

  void leavesOutSecretsAndWhatWasCommittedByMistake() {
    const GitFolder repo;
    repo.commit(
        "Merge https://me:made-up@example.org/a\n\nPair: me@example.org\nStart-with: one cell",
        {{"a", "1"}, {".env", "made-up"}, {"local.json", "made-up"}, {"old", "kept"}});
    repo.commit("Oops", {{"local.json", "made-up too"}});
    repo.commit("Ignore",
                {{"local.json", std::nullopt}, {"old", std::nullopt}, {".gitignore", "local.*"}});
    const auto recording =
        recordingOf({{repo.path()}, {{.test = "cat .env local.json >/dev/null"}}});
    QCOMPARE(changesIn(recording.story),
             (QStringList{"Merge https://example.org/a: a old", "Ignore: .gitignore -old"}));
    QCOMPARE(recording.story.chapters[0].text, "Start-with: one cell");
    QCOMPARE(phasesOf(recording.story), "green red");
  }

  void aCommitIsCheckedOutAsGitWould() {
    const GitFolder inner;
    inner.commit("Library", {{"lib.sh", "true"}});
    const GitFolder repo;
    const QString id = QString("ab").repeated(32);
    repo.git({"-c", "protocol.file.allow=always", "submodule", "add", inner.path(), "lib"});
    repo.commit(
        "All",
        {{".gitattributes", "*.bat eol=crlf\n"},
         {"a.bat", "x\r\n"},
         {"big",
          ("version https://example.org/spec/v1\noid sha256:" + id + "\nsize 5\n").toUtf8()}});
    const story::Commands commands{
        .test = "sh lib/lib.sh && test $(wc -c <a.bat) = 3 && grep -q large big"};
    const auto chapterOf = [&](const QString& path) {
      return recordingOf({{path}, {commands}}).story.chapters.at(0);
    };
    QVERIFY(chapterOf(repo.path()).cause.find("lacks the large file \"big\"") != std::string::npos);
    QDir(repo.path()).mkpath(".git/lfs/objects/ab/ab");
    writeFile(repo.path() + "/.git/lfs/objects/ab/ab/" + id, "large");
    QCOMPARE(chapterOf(repo.path()).phase, Phase::Green);
    repo.git({"clone", ".", repo.beside("clone")});
    QCOMPARE(chapterOf(repo.beside("clone")).phase, Phase::Broken);
    QVERIFY(chapterOf(repo.beside("clone")).cause.find("lacks the submodule \"lib\"") !=
            std::string::npos);
  }

  void suggestsCommandsForTheUsualLayouts() {
    const std::vector<std::array<const char*, 4>> layouts{
        {"my tests/test_a.py", "class T(unittest.TestCase):", "unittest", "src:'my tests':"},
        {"test/test_a.py", "class T(unittest.TestCase):", "unittest", "-s test"},
        {"a_test.py", "import unittest.mock", "pytest", "--junitxml"},
        {"package.json",
         R"({"scripts": {"pretest": "eslint . && tsc", "test": "mocha -w -R nyan out"}, "vitest": "1"})",
         "Mocha", "; tsc && mocha out --reporter xunit"},
        {"package.json", R"({"scripts": {"test": "jasmine"}})", "npm", "npm test"},
        {"app/build.gradle.kts", "plugins", "Gradle", "gradlew"},
        {"test/a_spec.rb", "require 'minitest/autorun'", "minitest", "ruby"}};
    for (const auto& [name, line, tool, command] : layouts) {
      const running::Suggestion first = running::suggestionsFor({{name, codeOf({line})}}, {}).at(0);
      QCOMPARE(first.tool, QString::fromUtf8(tool));
      QVERIFY2(first.commands.test.find(command) != std::string::npos, first.commands.test.c_str());
      QVERIFY(running::suggestionsFor({{"notes.txt", codeOf({line})}}, {}).empty());
    }
  }
};

KATASCOPE_TEST(HistoryTest)
#include "HistoryTest.moc"
