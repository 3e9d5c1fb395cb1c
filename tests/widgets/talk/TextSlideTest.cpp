#include "widgets/talk/TextSlide.h"

#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/talk/Miniature.h"

#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class TextSlideTest : public QObject {
  Q_OBJECT

private slots:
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

  void marksStylesOnTheRightWords() {
    const markdown::Runs runs = markdown::parse("**a** *b* _c_ `d`").at(0).cells.at(0);
    QCOMPARE(runs.size(), 7U);
    QVERIFY(runs[0].bold && !runs[0].italic && !runs[1].bold);
    QVERIFY(runs[2].italic && runs[4].italic);
    QVERIFY(runs[6].code && !runs[5].code);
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
