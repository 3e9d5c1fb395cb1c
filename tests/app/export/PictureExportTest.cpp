#include "tests/app/export/ExportFolder.h"
#include "tests/support/Frames.h"
#include "tests/support/Paths.h"
#include "tests/support/Test.h"

#include <QXmlStreamReader>

using namespace katascope;
using namespace katascope::test;

namespace {

/// Empty if the file is not well-formed.
QStringList svgTexts(const QString& path) {
  QStringList texts;
  QXmlStreamReader xml(readFile(path));
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::StartElement &&
        (xml.name() == u"text" || xml.name() == u"title")) {
      texts << xml.readElementText();
    }
  }
  return xml.hasError() ? QStringList() : texts;
}

} // namespace

class PictureExportTest : public QObject {
  Q_OBJECT

private slots:
  void givesTheLastStepAsTheStagePaintsIt() {
    const ExportFolder folder;
    QCOMPARE(exportWith("diamond C -o c.png"), "");
    const BuiltSlide built = slideOf("diamond", "C");
    const Frame last{*built.slide, *findTheme("dark"), {built.range.last}};
    QCOMPARE(differenceOf(QImage("c.png"), last.image({1920, 1080})).largest, 0);

    exportWith("diamond C --step 2 --theme light --size 1001x603 -o c.PNG");
    const Frame second{*built.slide, *findTheme("light"), {Step(2)}};
    QCOMPARE(differenceOf(QImage("c.PNG"), second.image({1001, 603})).largest, 0);
  }

  void givesTheSameBytesAtAnyScaleFactor() {
    const ExportFolder folder;
    exportWith("poker --size 640x360 -o a.png");
    runCommand("env", {"QT_SCALE_FACTOR=2", "QT_FONT_DPI=144", programPath(), "export", "poker",
                       "--size=640x360", "-o", "b.png"});
    QCOMPARE(QImage("b.png").size(), QSize(640, 360));
    QVERIFY(readFile("a.png") == readFile("b.png"));
  }

  void numbersASeriesAsUsersCount() {
    const ExportFolder folder;
    exportWith("snail count 2 --steps 0-1 -o k%d.svg");
    exportWith("story diamond --chapters 9-10 -o s%02d.svg");
    exportWith("story diamond --step 1 -o t%d.svg");
    QCOMPARE(ExportFolder::entries(),
             QStringList({"k0.svg", "k1.svg", "s09-2.svg", "s09.svg", "s10.svg", "t1.svg"}));
    QVERIFY(svgTexts("s09.svg").join(u' ').contains("9. Give the other rows"));
    QVERIFY(svgTexts("t1.svg").join(u' ').contains("1. Start with A"));
  }

  void warnsThatOnePictureHoldsOneStep() {
    const ExportFolder folder;
    QVERIFY(exportWith("snail count 3 --steps 2-4 -o a.svg").contains("%d"));
    QVERIFY(svgTexts("a.svg").contains("The edge is ahead: head down, take 6."));
  }

  void hidesThePanesOnRequest() {
    const ExportFolder folder;
    exportWith("snail count 2 --no-code -o code.svg");
    exportWith("snail count 2 --no-variables -o variables.svg");
    QVERIFY(!svgTexts("code.svg").contains("while"));
    QVERIFY(svgTexts("code.svg").contains("heading"));
    QVERIFY(svgTexts("variables.svg").contains("while"));
    QVERIFY(!svgTexts("variables.svg").contains("heading"));
  }

  void keepsUsersTextAsText() {
    const ExportFolder folder;
    exportWith("snail \"<b>&,é;]]>;x%1\" -o a.svg --shape any");
    QVERIFY(svgTexts("a.svg").contains("<b>&,é"));
    writeFile("t.kata", R"({"format":1,"title":"</svg>%2\u0001","slides":[{"title":"A"}]})");
    exportWith("t.kata -o t.svg");
    QCOMPARE(svgTexts("t.svg"), QStringList({"</svg>%2\uFFFD", "A"}));
  }

  void drawsAnSvgAsItPaintsAPng_data() {
    QTest::addColumn<QString>("source");
    for (const char* source : {"diamond D", "snail count 4 --method both --step 6",
                               "snail count 200 --step 20000", "poker", "story snail --step 19"}) {
      QTest::newRow(source) << source;
    }
  }

  void drawsAnSvgAsItPaintsAPng() {
    QFETCH(QString, source);
    const ExportFolder folder;
    exportWith(source + " --size 960x540 -o a.png");
    exportWith(source + " --size 960x540 -o a.svg");
    runCommand("rsvg-convert", {"a.svg", "-o", "b.png"});
    // Renderers smooth edges differently, so the two are compared out of focus.
    const auto blurred = [](const QString& path) {
      return QImage(path).scaled(24, 14, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    QCOMPARE(QImage("b.png").size(), QSize(960, 540));
    QCOMPARE_LT(differenceOf(blurred("a.png"), blurred("b.png")).largest, 16);
  }
};

KATASCOPE_TEST(PictureExportTest)
#include "PictureExportTest.moc"
