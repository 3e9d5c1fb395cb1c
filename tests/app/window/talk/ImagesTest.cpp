#include "app/slides/Images.h"

#include "app/files/Files.h"
#include "app/slides/Talks.h"
#include "app/talks/TalkFile.h"
#include "app/window/talk/TalkController.h"
#include "core/kata/Random.h"
#include "tests/support/Drop.h"
#include "tests/support/Frames.h"
#include "tests/support/Program.h"
#include "tests/support/Talks.h"
#include "tests/support/Test.h"
#include "tests/support/TestWindow.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMimeData>
#include <QTemporaryDir>

using namespace katascope;
using namespace katascope::test;

class ImagesTest : public QObject {
  Q_OBJECT

  QTemporaryDir folder_;

  static QImage filled(const QColor& colour, QSize size = {400, 300}) {
    QImage image(size, QImage::Format_RGB32);
    image.fill(colour);
    return image;
  }

  static QByteArray pngOf(const QImage& image) {
    QBuffer png;
    image.save(&png, "png");
    return png.data();
  }

  static int pixelsOf(const QColor& colour, const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    const std::span pixels(reinterpret_cast<const QRgb*>(plain.constBits()),
                           plain.sizeInBytes() / sizeof(QRgb));
    return static_cast<int>(std::ranges::count(pixels, colour.rgba()));
  }

  static BuiltSlide built(const TextSpec& spec) {
    Job job;
    return buildSlide({spec}, job).value();
  }

private slots:
  void oneIsAddedByDropPasteOrMenuAndKeptInTheTalk() {
    const QString dropped = writeFile(folder_.filePath("my logo (1).png"), pngOf(filled(Qt::red)));
    const QString chosen = writeFile(folder_.filePath("plan.svg"),
                                     "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 4 "
                                     "3'><rect width='4' height='3' fill='blue'/></svg>");
    TestWindow window("Diamond");
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(dropped)});
    drop(window, file);
    auto& dialog = control<TextSlideDialog>(window);
    openWindow(dialog);
    control(dialog, "Text").setFocus();
    QGuiApplication::clipboard()->setImage(filled(Qt::green));
    press(Qt::CTRL | Qt::Key_V);
    click(dialog, "Add a picture…");
    answerFileDialog(dialog, chosen);
    click(dialog, "OK");
    QVERIFY(QFile::remove(dropped) && QFile::remove(chosen));

    const Talk saved = readTalk(writeTalk(window.talk().talk()).value()).value().talk;
    QCOMPARE(saved, window.talk().talk());
    const BuiltSlide slide = built(std::get<TextSpec>(saved.slides.at(0).spec.content));
    QCOMPARE(layoutFaults(*slide.slide, {}), QStringList());
    for (const QColor colour : {Qt::red, Qt::green, Qt::blue}) {
      QCOMPARE_GT(
          pixelsOf(colour, Frame{*slide.slide, allThemes().front(), {}}.image({1920, 1080})),
          40'000);
    }
    window.talks().document().remove(0);
    QVERIFY(writeTalk(window.talk().talk()).value().find("images") == std::string::npos);
  }

  void severalStandSideBySideAndAnSvgThatQtMayGetWrongIsNamed() {
    TestWindow window("Diamond");
    QMimeData files;
    files.setUrls(
        {QUrl::fromLocalFile(writeFile(folder_.filePath("a.png"), pngOf(filled(Qt::red)))),
         QUrl::fromLocalFile(writeFile(
             folder_.filePath("b.svg"),
             "<svg viewBox='0 0 4 3'><text>Two<tspan dy='1'>lines</tspan></text></svg>"))});
    drop(window, files);
    auto& dialog = control<TextSlideDialog>(window);
    openWindow(dialog);
    QVERIFY(std::ranges::any_of(dialog.findChildren<QLabel*>(), [](const QLabel* label) {
      return label->isVisible() && label->text().startsWith("b.svg has parts");
    }));
    click(dialog, "OK");
    QCOMPARE(std::get<TextSpec>(window.talk().talk().slides.at(0).spec.content).text,
             "\n\n![a](a.png) ![b](b.svg)");
  }

  void oneThatWouldBeLostOnTheThemeGetsAPlate() {
    for (const QColor ink : {Qt::black, Qt::yellow}) {
      QImage clear(400, 300, QImage::Format_ARGB32);
      clear.fill(Qt::transparent);
      QPainter(&clear).fillRect(100, 100, 100, 100, ink);
      const BuiltSlide slide = built({"", "![](a)", Images{{"a", pngOf(clear).toBase64()}}});
      const QImage dark = Frame{*slide.slide, *findTheme("dark"), {}}.image({960, 540});
      QCOMPARE(pixelsOf(Qt::white, dark) > 10'000, ink == Qt::black);
    }
  }

  void aMissingOneFailsVerifyButNotInFormat1() {
    for (const int format : {1, 2}) {
      const QByteArray talk = talkFileOf("{'text': '![A dot](dot.png)'}")
                                  .replace(": 1", ": " + QByteArray::number(format));
      const ProgramRun run = runProgram({"verify", writeFile(folder_.filePath("a.kata"), talk)});
      QCOMPARE(run.exitCode, format - 1);
      QCOMPARE(run.output.contains("\"dot.png\" is not in the talk"), format == 2);
      const Talk read = readTalk(talk.toStdString()).value().talk;
      QCOMPARE(readTalk(writeTalk(read).value()).value().talk, read);
      QVERIFY(
          textOf(*built(std::get<TextSpec>(read.slides[0].spec.content)).slide, {}).shows("A dot"));
    }
  }

  void anSvgShowsWhatItHoldsAndNothingFromOutside() {
    const QByteArray secret =
        writeFile(folder_.filePath("secret.png"), pngOf(filled(Qt::red))).toUtf8();
    const QByteArray sheet =
        writeFile(folder_.filePath("sheet.css"), "rect { fill: red }").toUtf8();
    const auto svgOf = [](const QByteArray& inner) {
      return "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' "
             "viewBox='0 0 9 9'>" +
             inner + "</svg>";
    };
    const auto showing = [&](const QByteArray& address) {
      return svgOf("<image width='9' height='9' xlink:href='" + address + "'/>");
    };
    QCOMPARE_GT(
        pixelsOf(Qt::red, decodeImage(showing("data:image/png;base64," +
                                              readFile(QString::fromUtf8(secret)).toBase64()))
                              .value()),
        0);
    for (const QByteArray& svg :
         QByteArrayList{showing(secret), showing("file://" + secret),
                        showing("data:image/png;base64," + showing(secret).toBase64()),
                        "<?xml-stylesheet type='text/css' href='" + sheet + "'?>" +
                            svgOf("<rect width='9' height='9'/>")}) {
      QCOMPARE(pixelsOf(Qt::red, decodeImage(svg).value()), 0);
    }
  }

  void aLargePhotographIsScaledDownAndWhatIsNoImageIsRefused() {
    QImage photograph = filled(Qt::black, {3200, 1000});
    Random random(1);
    for (uchar& byte : std::span(photograph.bits(), photograph.sizeInBytes())) {
      byte = static_cast<uchar>(random.below(64) + 192);
    }
    const QString path = folder_.filePath("photo.bmp");
    QVERIFY(photograph.save(path));
    const ImageFile file = importImage(path).value();
    QCOMPARE(file.name, "photo.jpg");
    QCOMPARE(decodeImage(file.bytes).value().size(), QSize(2560, 800));

    QImage huge({8000, 5001}, QImage::Format_Mono);
    huge.fill(0);
    QVERIFY(wordsOf(decodeImage(pngOf(huge)).error()).contains("40 million"));
    QCOMPARE(decodeImage(pngOf(huge.copy(0, 0, 8000, 5000))).value().size(), QSize(2560, 1600));
    QVERIFY(wordsOf(decodeImage(pngOf(filled(Qt::red)).left(60)).error()).contains("damaged"));
    QVERIFY(wordsOf(importImage(writeFile(folder_.filePath("a.png"), "words")).error())
                .contains("a.png\" is not a PNG"));
  }

  void aSubtitleKeepsItsLineBreakAndAParagraphDoesNot() {
    QCOMPARE(textOf(*built({"Title", "Who\nWhen"}).slide, {}).texts(),
             (QStringList{"Title", "Who", "When"}));
    QVERIFY(textOf(*built({"Title", "Who\nWhen\n\n- Why"}).slide, {}).shows("Who When"));
  }
};

KATASCOPE_TEST(ImagesTest)
#include "ImagesTest.moc"
