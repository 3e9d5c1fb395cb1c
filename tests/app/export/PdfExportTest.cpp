#include "app/slides/Stories.h"
#include "tests/app/export/ExportFolder.h"
#include "tests/support/Frames.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"

using namespace katascope;
using namespace katascope::test;

namespace {

void writeTalkWithNotes(const QByteArray& notes) {
  writeFile("t.kata", R"({"format": 1, "title": "Spirals", "theme": "light", "slides": [
    {"title": "Welcome", "text": "A **grid**"},
    {"kata": "snail", "input": "count 3", "steps": [4, 5], "notes": ")" +
                          notes + R"("},
    {"story": "diamond", "chapters": [2, 3]}]})");
}

QRgb cornerOfFirstPage(const QString& path) {
  runCommand("pdftoppm", {"-r", "10", "-singlefile", "-png", path, "page"});
  return QImage("page.png").pixel(1, 1);
}

} // namespace

class PdfExportTest : public QObject {
  Q_OBJECT

private slots:
  void givesAPagePerStepWithItsCaption() {
    const ExportFolder folder;
    exportWith("snail [[<b>&,2],[3,4]] --size 1001x603 -o a.pdf");
    const BuiltSlide built = slideOf("snail", "[[<b>&,2],[3,4]]");
    const QStringList pages = pdfPages("a.pdf");
    QCOMPARE(pages.size(), 5);
    for (int step = 0; step < pages.size(); ++step) {
      QVERIFY2(pages[step].contains(built.slide->caption(Step(step))), qPrintable(pages[step]));
    }
    QVERIFY(pages[1].contains("<b>&"));
    QVERIFY(runCommand("pdfinfo", {"a.pdf"}).output.contains("1001 x 603 pts"));

    const QStringList fonts =
        runCommand("pdffonts", {"a.pdf"}).output.trimmed().split(u'\n').mid(2);
    QVERIFY(!fonts.isEmpty());
    QCOMPARE(fonts.filter(QRegularExpression("Identity-H +yes")), fonts);
  }

  void showsEachDealInTurnAndStaysSmall() {
    const ExportFolder folder;
    const std::string first = "Ks Kd Qh Qc Jd | Kh Kc Qs Qd Jc";
    const std::string second = "Ks Kd Kh Jc Jd | Qh Qs Qc Qd Kc";
    writeFile("deals.txt", QByteArray::fromStdString(first + '\n' + second));
    exportWith("poker --file deals.txt -o a.pdf");
    const BuiltSlide one = slideOf("poker", first);
    const BuiltSlide two = slideOf("poker", second);
    const QStringList pages = pdfPages("a.pdf");
    QCOMPARE(pages.size(), one.range.count() + two.range.count());
    QVERIFY(pages[one.range.last.index].contains(one.slide->caption(one.range.last)));
    QVERIFY(pages.back().contains(two.slide->caption(two.range.last)));
    QCOMPARE_GE(pages.size(), 20);
    QCOMPARE_LT(QFileInfo("a.pdf").size(), 1'000'000);
  }

  void takesATalkWholeOrInPart() {
    const ExportFolder folder;
    writeTalkWithNotes("Secret");
    exportWith("t.kata -o all.pdf");
    const QStringList all = pdfPages("all.pdf");
    QCOMPARE(all.size(), 5);
    QVERIFY(all[0].contains("Welcome A grid"));
    QVERIFY(all[1].contains("head down, take 6."));
    QVERIFY(all[4].contains("3. Ask for B"));
    QVERIFY(all.filter("Secret").isEmpty());
    QCOMPARE(cornerOfFirstPage("all.pdf"), findTheme("light")->stage.rgb());

    exportWith("t.kata --steps 3-4 --theme dark -o some.pdf");
    QCOMPARE(pdfPages("some.pdf"), all.mid(2, 2));
    QCOMPARE(cornerOfFirstPage("some.pdf"), findTheme("dark")->stage.rgb());
    exportWith("t.kata --slide 2 -o one.pdf");
    QCOMPARE(pdfPages("one.pdf"), all.mid(1, 2));
  }

  void printsNotesUnderTheSlides() {
    const ExportFolder folder;
    writeTalkWithNotes("Ask <i>why</i> & wait.");
    exportWith("t.kata --notes -o a.pdf");
    const QStringList pages = pdfPages("a.pdf");
    QCOMPARE(pages.size(), 5);
    QCOMPARE(pages.filter("Ask <i>why</i> & wait."), QStringList(pages[1]));
    QVERIFY(pages[4].startsWith("Spirals 5"));
    QVERIFY(pages[4].contains(notesOf(*storyOf({"diamond"}).value(), Step(2)).left(30)));
    QVERIFY(runCommand("pdfinfo", {"a.pdf"}).output.contains("(A4)"));
  }

  void aHandoutOfNothingButAQuestionIsRefused() {
    const ExportFolder folder;
    writeFile(
        "t.kata",
        talkFileOf("{'story': 'diamond', 'chapters': [3, 4], 'ask': true}").replace(": 1", ": 2"));
    writeFile("a.pdf", "old");
    QVERIFY(
        tryExport("t.kata --handout --step 1 -o a.pdf").errors.contains("leaves out questions"));
    QCOMPARE(readFile("a.pdf"), "old");
  }

  void aHandoutHasNoNotesButTheAddressesAndTheEndOfEachKata() {
    const ExportFolder folder;
    writeFile(
        "t.kata",
        talkFileOf(
            "{'title': 'Read', 'text': '- [This](https://example.org/a)\\n- That', "
            "'reveal': true, 'notes': 'Private'}, {'kata': 'diamond', 'input': 'C', 'ask': true}, "
            "{'story': 'diamond', 'chapters': [2, 3], 'ask': true}")
            .replace(": 1", ": 2"));
    exportWith("t.kata --handout -o a.pdf");
    const QStringList pages = pdfPages("a.pdf");
    QCOMPARE(pages.size(), 2);
    QVERIFY(pages[0].contains("That") && pages[0].contains("https://example.org/a"));
    QVERIFY(pages[0].contains("mirrors the top") && !pages[0].contains("Floor"));
    const QString all = pages.join(' ');
    QVERIFY(!all.contains("Private") && !all.contains("Will "));
    QVERIFY(!all.contains(notesOf(*storyOf({"diamond"}).value(), Step(2)).left(30)));
    QVERIFY(tryExport("t.kata --handout --notes -o a.pdf").errors.contains("has no notes"));
    QVERIFY(tryExport("t.kata --handout -o a.html").errors.contains("is a PDF"));
  }

  void runsLongNotesOnToMorePages() {
    const ExportFolder folder;
    writeTalkWithNotes(QByteArray("zebra ").repeated(1500));
    exportWith("t.kata --slide 2 --notes -o a.pdf");
    const QStringList pages = pdfPages("a.pdf");
    QCOMPARE_GT(pages.size(), 3);
    QCOMPARE(pages.join(u' ').count("zebra"), 1500);
    QVERIFY(pages.back().contains("5 of 9"));
  }
};

KATASCOPE_TEST(PdfExportTest)
#include "PdfExportTest.moc"
