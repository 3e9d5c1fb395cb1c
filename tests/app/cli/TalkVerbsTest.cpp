#include "tests/support/Paths.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

using namespace katascope::test;

class TalkVerbsTest : public QObject {
  Q_OBJECT

  ProgramRun runOn(const QByteArray& slides, const QString& verb = "verify") const {
    return runProgram({verb, writeFile(folder_.filePath("talk.kata"), talkFileOf(slides))});
  }

  QTemporaryDir folder_;

private slots:
  void verifyEstimatesTheLengthFromStepsAndNotes() {
    const QTemporaryDir folder;
    const auto lengthOf = [&](const QByteArray& slides) {
      const QString talk = writeFile(folder.filePath("a.kata"), talkFileOf(slides));
      return runProgram({"verify", talk, "--length"}).output.split('\n').value(1);
    };
    QVERIFY(lengthOf("{'title': 'A'}").startsWith("It takes about a minute"));
    QVERIFY(lengthOf("{'title': 'A', 'notes': '" + QByteArray("word ").repeated(1300) + "'}")
                .startsWith("It takes about 10 minutes"));
  }

  void printsALineASlide() {
    const ProgramRun run = runOn(
        "{'title': 'Two\\nlines', 'note': ''}, {'kata': 'diamond', 'input': 'A', 'expect': 'A'}");
    QCOMPARE(run.output, "ok   slide 1 (Two lines): 1 step\n"
                         "ok   slide 2 (Diamond: A): 3 steps; the answer is as expected\n");
    QCOMPARE(run.errors, "katascope: warning: Slide 1: The key \"note\" means nothing here. It is "
                         "kept, and not used.\n");
    QCOMPARE(run.exitCode, 0);
  }

  void exitsWith1WhenASlideFails() {
    const ProgramRun run = runOn("{'kata': 'diamond', 'input': 'A', 'expect': ''}, {'title': 'T'}");
    QVERIFY(run.output.startsWith("FAIL slide 1"));
    QVERIFY(run.output.contains("\nok   slide 2"));
    QCOMPARE(run.exitCode, 1);
  }

  void aSlideWhoseInputIsRefusedFailsOnlyTheRehearsal() {
    const ProgramRun run = runOn("{'kata': 'snail', 'input': '// 1 2\\n// 3 4'}, {'title': 'T'}");
    QVERIFY(run.errors.contains("Slide 1, in its input at line 1"));
    QVERIFY(run.output.startsWith("FAIL slide 1") && run.output.contains("\nok   slide 2"));
    QCOMPARE(run.exitCode, 1);
    const ProgramRun exported =
        runProgram({"export", folder_.filePath("talk.kata"), "-o", folder_.filePath("talk.pdf")});
    QVERIFY(exported.errors.startsWith("katascope: warning: Slide 1"));
    QCOMPARE(exported.exitCode, 0);
  }

  void warnsOfDealsThatASlideLeavesUnshown() {
    const ProgramRun run = runOn("{'kata': 'poker', 'input': 'As Kd\\nQs Qh'}");
    QCOMPARE(run.errors,
             "katascope: warning: Slide 1: Read as 2 deals, but a slide shows only the first.\n");
    QCOMPARE(run.exitCode, 0);
  }

  void failsATableWhoseNumbersCannotFit() {
    const QByteArray table = QByteArray("|1302540").repeated(40) + "|\\n" +
                             QByteArray("|-").repeated(40) + "|\\n" +
                             QByteArray("|1302540").repeated(40) + "|";
    const ProgramRun run = runOn("{'title': 'T', 'text': '" + table + "'}");
    QVERIFY2(run.output.startsWith("FAIL slide 1"), qPrintable(run.output));
    QCOMPARE(run.exitCode, 1);
  }

  void exportWarnsOfTextThatIsCutOff() {
    runOn("{'title': 'T', 'text': '" + QByteArray("- item\\n").repeated(60) + "'}");
    QVERIFY(runProgram({"export", folder_.filePath("talk.kata"), "-o", folder_.filePath("a.png")})
                .errors.contains("Slide 1: Text is cut off"));
  }

  void namesAStoryThatIsGivenForATalk() {
    QVERIFY(runProgram({"verify", sourcePath("resources/stories/snail.story")})
                .errors.contains("This is a story"));
  }

  void verifyAndExportWarnOfAMissingGlyph() {
    QVERIFY(runOn("{'title': 'T', 'notes': '\\u0378'}").errors.contains("No installed font"));
    // A code point that Unicode has not assigned, so that no font can have it.
    QVERIFY(runOn("{'title': 'a \\u0378'}").errors.contains("No installed font"));
    QVERIFY(runProgram({"export", folder_.filePath("talk.kata"), "-o", folder_.filePath("a.png")})
                .errors.contains("No installed font"));
  }

  void exitsWith2ForABrokenTalk() {
    for (const auto& [slides, cause] : std::initializer_list<std::pair<QByteArray, QString>>{
             {"", "has no slides"},
             {"{'story': 'snail', 'chapters': [1, 99]}", "Slide 1: There is no chapter 99"}}) {
      const ProgramRun run = runOn(slides);
      QVERIFY2(run.errors.contains(cause), qPrintable(run.errors));
      QCOMPARE(run.output, "");
      QCOMPARE(run.exitCode, 2);
    }
    QCOMPARE(runProgram({"verify"}).exitCode, 2);
    QVERIFY(runProgram({"verify", folder_.path()}).errors.contains("It is a folder"));
  }
};

KATASCOPE_TEST(TalkVerbsTest)
#include "TalkVerbsTest.moc"
