#include "app/slides/BuiltSlide.h"
#include "app/slides/Talks.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/stage/StageView.h"

#include <QScreen>

using namespace katascope;
using namespace katascope::test;

/// The stage repaints only what moves, and must come to the picture that an export paints whole.
class RepaintingTest : public QObject {
  Q_OBJECT

  static int pixelsApart(const QImage& one, const QImage& other) {
    constexpr int plainly = 48;
    const auto bytesOf = [](const QImage& image) {
      return std::span(image.constBits(), image.sizeInBytes());
    };
    return one == other
               ? 0
               : std::transform_reduce(bytesOf(one).begin(), bytesOf(one).end(),
                                       bytesOf(other).begin(), 0, std::plus(), [](int a, int b) {
                                         return static_cast<int>(std::abs(a - b) > plainly);
                                       });
  }

  static void play(const BuiltSlide& built, StageView& stage) {
    stage.setSlide(built.slide);
    for (const Step step : {built.range.first, built.range.last}) {
      for (const double fraction : {0.08, 0.55, 1.0}) {
        stage.setMoment({step, fraction});
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
      }
      const QImage shown = stage.screen()->grabWindow(stage.winId()).toImage();
      const QImage whole = Frame{*built.slide, stage.theme(), {step}}.image(stage.size());
      QCOMPARE(shown.size(), whole.size());
      QVERIFY2(pixelsApart(shown.convertToFormat(whole.format()), whole) == 0,
               qPrintable(built.title));
    }
  }

private slots:
  void motionLeavesNoTraceOnTheScreen() {
    StageView stage;
    stage.setFramed(false);
    stage.resize(640, 400);
    stage.show();
    QVERIFY(QTest::qWaitForWindowExposed(&stage));
    Job job;
    for (const QString& path : exampleTalks()) {
      for (const Talk talk = readTalkFile(path).value().talk;
           const TalkSlide& slide : talk.slides) {
        play(buildSlide(slide.spec, job).value(), stage);
      }
    }
    play(slideOf("snail", "spiral 30"), stage);
    play(slideOf("snail", "[[\"שלום\", \"é\"], [\"λ\", \"مرحبا\"]]"), stage);
  }

  void onlyWhatHasChangedIsPainted() {
    Repainter repainter;
    const auto show = [&](const QList<QRect>& squares) {
      return repainter.repaint({640, 640}, [&](QPainter& painter) {
        painter.fillRect(0, 0, 640, 640, Qt::white);
        for (const QRect& square : squares) {
          painter.fillRect(square, QColor(square.x() % 256, 0, 0));
        }
      });
    };
    const QRect under(10, 10, 20, 20);
    const QRect over(20, 20, 20, 20);
    const QRect far(600, 600, 20, 20);
    QCOMPARE(show({under, over, far}), QRegion(0, 0, 640, 640));
    QCOMPARE(show({under, over, far}), QRegion());
    QVERIFY(!show({over, under, far}).intersects(far));
    QCOMPARE(repainter.image().pixelColor(25, 25), QColor(10, 0, 0));
    QVERIFY(!show({over, under}).intersects(over));
    QCOMPARE(repainter.image().pixelColor(far.center()), QColor(Qt::white));
  }
};

KATASCOPE_TEST(RepaintingTest)
#include "RepaintingTest.moc"
