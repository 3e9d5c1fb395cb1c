#include "tests/support/Program.h"
#include "tests/support/SampleStory.h"
#include "tests/support/Test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace katascope::test;

namespace {

QList<QJsonObject> recordsOf(const QStringList& arguments) {
  QList<QJsonObject> records;
  for (const QString& line : runProgram(arguments).output.split(u'\n', Qt::SkipEmptyParts)) {
    records << QJsonDocument::fromJson(line.toUtf8()).object();
  }
  return records;
}

} // namespace

class StoryVerbTest : public QObject {
  Q_OBJECT

private slots:
  void listsTheStories() {
    QVERIFY(runProgram({"story"}).output.simplified().startsWith("diamond 18 chapters"));
    QCOMPARE(recordsOf({"story", "--json"}).last()["story"], "poker-rust");
  }

  void reportsEachChapter() {
    const auto chapters = recordsOf({"story", "snail", "--json"});
    QCOMPARE(chapters.size(), 20);
    QCOMPARE(chapters[0]["chapter"], 1);
    QCOMPARE(chapters[0]["phase"], "red");
    QCOMPARE(chapters[0]["tests"][0]["passed"], false);
    QVERIFY(chapters[0]["score"].isNull());
    QCOMPARE(chapters[19]["score"], (QJsonObject{{"right", 21}, {"of", 21}}));
    QVERIFY(runProgram({"story", "diamond"}).output.contains("Seb Rose"));
  }

  void printsOneChapterWhole() {
    const QString page = runProgram({"story", "diamond", "--chapter", "3"}).output;
    QVERIFY(page.contains("  return {\"A\"};\n"));
    QVERIFY(page.contains("TEST(drawsB)") && page.contains("FAIL  drawsB"));
    QVERIFY(page.contains("1 of 26 letters right"));
  }

  void printsAWrongAnswerAloneAndSucceeds() {
    const ProgramRun faked = runProgram({"story", "diamond", "--chapter", "2", "Q"});
    QCOMPARE(faked.output, "A\n");
    QCOMPARE(faked.exitCode, 0);
    QCOMPARE(runProgram({"story", "poker", "--chapter", "4", "2c", "9d", "Kh"}).output, "pair\n");
    QCOMPARE(runProgram({"story", "snail", "--chapter=20", "--file", "-"}, "1,2\r\n3,4").output,
             "1 2 4 3\n");
  }

  void takesAStoryFile() {
    const QTemporaryDir folder;
    const QString path = writeFile(folder.filePath("fizz.story"), sampleStory);
    QCOMPARE(recordsOf({"story", path, "--json"}).at(2)["phase"], "refactor");
    QVERIFY(runProgram({"story", path, "--chapter", "3"}).output.contains("return str(n)"));
    QCOMPARE(runProgram({"story", path, "--chapter", "3", "15"}).exitCode, 2);
    const QString svg = folder.filePath("fizz.svg");
    QCOMPARE(runProgram({"export", "story", path, "--chapter", "1", "-o", svg}).exitCode, 0);
    QVERIFY(readFile(svg).contains("<svg"));
    writeFile(path, R"({"format": 1, "kata": "bowls", "chapters": [{"title": "A"}]})");
    QVERIFY(runProgram({"story", path}).errors.contains("bowls"));
    const ProgramRun broken = runProgram({"story", writeFile(path, "{\n  oops")});
    QVERIFY2(broken.errors.contains("fizz.story") && broken.errors.contains("line 2"),
             qPrintable(broken.errors));
  }

  void refusesWhatItCannotDo() {
    const QList<std::pair<QStringList, QString>> refusals{
        {{"story", "chess"}, "poker, poker-rust, snail"},
        {{"story", "--chapter", "1"}, "Name a story"},
        {{"story", "diamond", "Q"}, "--chapter"},
        {{"story", "diamond", "--chapter", "19", "Q"}, "1 to 18"},
        {{"story", "diamond", "--chapter", "2", "7"}, "line 1, column 1"}};
    for (const auto& [arguments, words] : refusals) {
      const ProgramRun run = runProgram(arguments);
      QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
      QCOMPARE(run.exitCode, 2);
      QCOMPARE(run.output, "");
    }
  }
};

KATASCOPE_TEST(StoryVerbTest)
#include "StoryVerbTest.moc"
