#include "widgets/stage/Canvas.h"

#include "tests/support/Test.h"

using namespace katascope;

class CanvasTest : public QObject {
  Q_OBJECT

  static TextLog draw(const QList<QRectF>& boxes, const QString& words, Overflow overflow) {
    QImage image(400, 200, QImage::Format_RGB32);
    QPainter painter(&image);
    TextLog log;
    Canvas canvas(painter, allThemes().front(), Scale(image.size()), &log);
    for (const QRectF& box : boxes) {
      canvas.text(box, words, {.colour = Qt::white, .size = 30, .overflow = overflow});
    }
    return log;
  }

  static constexpr QSizeF slide{400, 200};

private slots:
  void shrinksTextToFit() {
    const TextLog log = draw({{0, 0, 150, 40}}, "Three of a kind", Overflow::Shrink);
    QVERIFY(log.entries.at(0).size < 30);
    QVERIFY(log.entries.at(0).bounds.width() <= 150.5);
    QVERIFY(log.cutOff(slide).isEmpty());
  }

  void largeTextLandsWhereSmallTextWould() {

    const auto paint = [](double ratio, Overflow overflow) {
      QImage image(QSize(400, 200) * ratio, QImage::Format_RGB32);
      image.setDevicePixelRatio(ratio);
      image.fill(Qt::black);
      QPainter painter(&image);
      Canvas(painter, allThemes().front(), Scale(slide))
          .text({20, 20, 360, 160}, "Flush beats a straight",
                {.colour = Qt::white, .size = 40, .overflow = overflow});
      QRect ink;
      for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
          ink |=
              qGray(image.pixel(x, y)) > 128 ? QRect(QPoint(x, y) / ratio, QSize(1, 1)) : QRect();
        }
      }
      return ink;
    };
    for (const Overflow overflow : {Overflow::Shrink, Overflow::Wrap}) {
      const QRect small = paint(1, overflow);
      const QRect large = paint(3, overflow);
      QVERIFY((small.topLeft() - large.topLeft()).manhattanLength() <= 3);
      QVERIFY((small.bottomRight() - large.bottomRight()).manhattanLength() <= 3);
    }
  }

  void reportsTextThatCannotFit() {
    const QString words = QString("word ").repeated(40);
    QCOMPARE(draw({{0, 0, 150, 40}}, words, Overflow::Shrink).cutOff(slide), QStringList{words});
    QCOMPARE(draw({{0, 0, 150, 40}}, words, Overflow::Wrap).cutOff(slide), QStringList{words});
    QVERIFY(draw({{0, 0, 150, 40}}, words, Overflow::Elide).cutOff(slide).isEmpty());
  }

  void reportsTextOffTheSlideOrOnOtherText() {
    QCOMPARE(draw({{350, 0, 100, 40}}, "edge", Overflow::Shrink).cutOff(slide),
             QStringList{"edge"});
    QCOMPARE(
        draw({{0, 0, 99, 40}, {9, 9, 99, 40}, {0, 99, 99, 40}}, "ab", Overflow::Shrink).overlaps(),
        QStringList{"ab / ab"});
  }
};

KATASCOPE_TEST(CanvasTest)
#include "CanvasTest.moc"
