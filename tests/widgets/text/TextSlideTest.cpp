#include "widgets/text/TextSlide.h"

#include "app/slides/BuiltSlide.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"

#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class TextSlideTest : public QObject {
  Q_OBJECT

  static QImage imageOf(const QString& text) {
    Job job;
    const BuiltSlide built = buildSlide({TextSpec{"T", text}}, job).value();
    return Frame{*built.slide, allThemes().front(), {}}.image({640, 360});
  }

  static QRectF boundsOf(const QString& text, const QString& word) {
    const TextLog log = textOf(TextSlide("T", text), {});
    const auto found = std::ranges::find(log.entries, word, &TextLog::Entry::text);
    return found == log.entries.end() ? QRectF() : found->bounds;
  }

private slots:
  void onePictureStandsBesideItsText() {
    TextSlide slide("Title", "![a](a.png)\n\n- one\n- two");
    QImage picture(800, 600, QImage::Format_RGB32);
    picture.fill(Qt::magenta);
    slide.markdown().setImage("a.png", picture);
    TextLog log;
    const QImage shown = Frame{slide, allThemes().front(), {}}.image(fullSlide, &log);
    const QRectF item =
        std::ranges::find(log.entries, QString("one"), &TextLog::Entry::text)->bounds;
    QCOMPARE(shown.pixelColor(400, qRound(item.top())), QColor(Qt::magenta));
    QVERIFY(item.left() > 900);
  }

  void aListWithNoTitleStartsWithItsFirstItem() {
    const TextSlide slide({}, "- one\n- two", TextSlide::Items::StepByStep);
    QCOMPARE(slide.stepCount(), 2);
    QVERIFY(textOf(slide, {}).shows("one") && !textOf(slide, {}).shows("two"));
    QVERIFY(textOf(slide, {Step(1)}).shows("two"));
  }

  void showsEveryKindOfBlockWithoutItsSigns() {
    const TextSlide slide("A *title*",
                          "## Head\n\n1. **one**\n2. `two`\n   - inner\n\n> quoted\n\n---\n\n"
                          "| a | b |\n|---|---|\n| c | |\n\n```\n x  y\n```");
    QStringList shown = textOf(slide, {}).texts();
    shown.removeAll("");
    shown.sort();
    QCOMPARE(shown, (QStringList{" x  y", "1.", "2.", "A *title*", "Head", "a", "b", "c", "inner",
                                 "one", "quoted", "two", "•"}));
    QCOMPARE(layoutFaults(slide, {}), QStringList());
  }

  void readsGitHubsMarkdown_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("shown");
    QTest::newRow("a list's start") << "5. a\n6. b\n7. c"
                                    << "5.|6.|7.|a|b|c";
    QTest::newRow("code in an item") << "- a\n  ```\n  x\n  y\n  ```\n- b"
                                     << "a|b|x|y|•|•";
    QTest::newRow("a hard break") << "- a  \n  b\n- c"
                                  << "a|b|c|•|•";
    QTest::newRow("one dash a column") << "a|b\n-|-\nc|d"
                                       << "a|b|c|d";
    QTest::newRow("an entity") << "**a &amp; b**"
                               << "a & b";
  }

  void readsGitHubsMarkdown() {
    QFETCH(QString, text);
    QFETCH(QString, shown);
    QStringList texts = textOf(TextSlide("", text), {}).texts();
    texts.removeAll("");
    texts.sort();
    QCOMPARE(texts.join(u'|'), shown);
  }

  void bothSpellingsOfAStyleLookAlike() {
    QCOMPARE(imageOf("__a &amp; b__"), imageOf("**a & b**"));
    QCOMPARE(imageOf("_word_"), imageOf("*word*"));
    QVERIFY(imageOf("__word__") != imageOf("_word_") && imageOf("__word__") != imageOf("word"));
  }

  void twoCodeBlocksStayApart() {
    QVERIFY(imageOf("```\na\n```\n```\nb\n```") != imageOf("```\na\nb\n```"));
  }

  void alignsColumnsAndLinesAsTheyAsk() {
    const QString table = "| a long heading |\n|%1|\n| x |";
    QVERIFY(boundsOf(table.arg("--:"), "x").left() > boundsOf(table.arg(":-:"), "x").left());
    QVERIFY(boundsOf(table.arg(":-:"), "x").left() > boundsOf(table.arg(":--"), "x").left());
    QVERIFY(boundsOf("# a\n\nשלום\n\n- b\n- c", "שלום").left() > fullSlide.width() / 2.0);
  }

  void neverBreaksANumber() {
    const auto tableOf = [](int columns) {
      return textOf(TextSlide("T", QString("|1302540").repeated(columns) + "|\n" +
                                       QString("|-").repeated(columns) + "|"),
                    {});
    };
    QCOMPARE(tableOf(8).texts().count("1302540"), 8);
    QCOMPARE(tableOf(8).overlaps(), QStringList());
    QVERIFY(!tableOf(30).cutOff(fullSlide).isEmpty());
  }

  void coloursCodeInTheLanguageThatItNames() {
    const QString code = "```%1\ndef f(): return 'x'\n```";
    QVERIFY(imageOf(code.arg("python")) != imageOf(code.arg("")));
    QCOMPARE(imageOf(code.arg("no-such-language")), imageOf(code.arg("")));
  }

  void loadsNoImageAndTakesNoHtml() {
    const QTemporaryDir folder;
    const QString path = folder.filePath("red.png");
    QImage red(400, 400, QImage::Format_RGB32);
    red.fill(Qt::red);
    QVERIFY(red.save(path));
    const TextSlide slide("", QString("![a rose](%1)\n\n<img src='%1'> vector<int>\n\n"
                                      "![again](file://%1)")
                                  .arg(path));
    TextLog log;
    const QImage image = Frame{slide, allThemes().front(), {}}.image({640, 360}, &log);
    for (int y = 0; y < image.height(); y += 8) {
      for (int x = 0; x < image.width(); x += 8) {
        QVERIFY(image.pixelColor(x, y) != Qt::red);
      }
    }
    QVERIFY(log.shows("a rose"));
    QVERIFY(log.shows("<img src="));
    QVERIFY(log.shows("vector<int>"));
  }

  void shrinksToFitAndThenOwnsUp() {
    const auto listOf = [](int items) {
      return TextSlide("T", QString("- item\n").repeated(items));
    };
    const TextLog few = textOf(listOf(3), {});
    const TextLog many = textOf(listOf(12), {});
    QVERIFY(many.entries.back().size < few.entries.back().size);
    QCOMPARE(many.cutOff(fullSlide), QStringList());
    QVERIFY(!textOf(listOf(30), {}).cutOff(fullSlide).isEmpty());
    QVERIFY(!textOf(TextSlide("T", "```\n" + QString(200, u'x') + "\n```"), {})
                 .cutOff(fullSlide)
                 .isEmpty());
    QVERIFY(!textOf(TextSlide(QString("long ").repeated(150), ""), {}).cutOff(fullSlide).isEmpty());
  }
};

KATASCOPE_TEST(TextSlideTest)
#include "TextSlideTest.moc"
