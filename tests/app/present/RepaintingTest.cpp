#include "app/slides/BuiltSlide.h"
#include "app/slides/Talks.h"
#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/stage/StageView.h"

#include <QScreen>

using namespace katascope;
using namespace katascope::test;

namespace {

struct Picture {
  QImage image;
  Repainter repainter{};

  QRegion repaint(const std::function<void(QPainter&)>& paint) {
    const QRegion changed = repainter.takeFrame(image.size(), paint);
    repainter.paintOn(image, changed);
    return changed;
  }
};

} // namespace

/// The stage repaints only what moves, and must come to the picture that an export paints whole.
class RepaintingTest : public QObject {
  Q_OBJECT

  static int pixelsApart(const QImage& one, const QImage& other, int levels) {
    const auto bytesOf = [](const QImage& image) {
      return std::span(image.constBits(), image.sizeInBytes());
    };
    return one == other ? 0
                        : std::transform_reduce(bytesOf(one).begin(), bytesOf(one).end(),
                                                bytesOf(other).begin(), 0, std::plus(),
                                                [levels](int a, int b) {
                                                  return static_cast<int>(std::abs(a - b) > levels);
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
      // An export draws its edges by other means, so they may differ a little. On Windows, Qt also
      // corrects the gamma of its text.
      const int levels = QSysInfo::kernelType() == "winnt" ? 80 : 48;
      const QImage shown = stage.screen()->grabWindow(stage.winId()).toImage();
      const QImage whole = Frame{*built.slide, stage.theme(), {step}}.image(stage.size());
      QCOMPARE(shown.size(), whole.size());
      QVERIFY2(pixelsApart(shown.convertToFormat(whole.format()), whole, levels) == 0,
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

  void aStageKeepsToItsOwnPartOfTheWindow_data() {
    QTest::addColumn<QPoint>("corner");
    QTest::newRow("within") << QPoint(37, 21);
    QTest::newRow("over the right and the bottom") << QPoint(301, 203);
    QTest::newRow("over the left and the top") << QPoint(-45, -30);
  }
  void aStageKeepsToItsOwnPartOfTheWindow() {
    QFETCH(QPoint, corner);
    QWidget window;
    window.resize(700, 500);
    StageView stage(&window);
    stage.setGeometry({corner, QSize(640, 400)});
    QWidget cover(&window);
    cover.setAutoFillBackground(true);
    cover.setGeometry(350, 250, 60, 60);
    window.show();
    QVERIFY(QTest::qWaitForWindowExposed(&window));
    // The large grid cannot be sketched.
    for (const char* input : {"count 4", "spiral 300", "count 3"}) {
      stage.setSlide(slideOf("snail", input).slide);
      for (const Moment moment : {Moment{Step(1), 0.3}, Moment{Step(2)}}) {
        stage.setMoment(moment);
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        const QImage shown = window.screen()->grabWindow(window.winId()).toImage();
        const QImage whole = window.grab().toImage().convertToFormat(shown.format());
        QCOMPARE(pixelsApart(shown, whole, 3), 0);
      }
    }
  }

  // Large enough for a second thread to paint, in mid-motion, and at other pixel ratios.
  void eachFrameIsAsIfItWereTheFirst_data() {
    QTest::addColumn<double>("ratio");
    for (const double ratio : {1.0, 1.5, 2.0}) {
      QTest::addRow("%g", ratio) << ratio;
    }
  }
  void eachFrameIsAsIfItWereTheFirst() {
    QFETCH(double, ratio);
    const QSize pixels(1440, 810);
    Job job;
    for (const BuiltSlide& built : {slideOf("diamond", "D"), slideOf("snail", "count 4"),
                                    slideOf("poker", "Ks 7h Qd Kd 7c | 7s Kh 9c 7d Kc"),
                                    buildSlide({StorySpec{"diamond"}}, job).value()}) {
      Picture used{{pixels, QImage::Format_RGB32}};
      for (int frame = 0; frame < 16; ++frame) {
        const Moment moment{Step(1 + frame / 4), std::array{0.05, 0.3, 0.7, 1.0}.at(frame % 4)};
        const auto paint = [&](QPainter& painter) {
          painter.scale(ratio, ratio);
          Frame{*built.slide, allThemes().front(), moment}.paint(painter, QSizeF(pixels) / ratio);
        };
        Picture fresh{{pixels, QImage::Format_RGB32}};
        used.repaint(paint);
        fresh.repaint(paint);
        QVERIFY2(pixelsApart(used.image, fresh.image, 3) == 0,
                 qPrintable(built.slide->caption(moment.step)));
      }
    }
  }

  void onlyWhatHasChangedIsPainted() {
    Picture picture{{640, 640, QImage::Format_RGB32}};
    const auto show = [&](const QList<QRect>& squares) {
      return picture.repaint([&](QPainter& painter) {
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
    QCOMPARE(picture.image.pixelColor(25, 25), QColor(10, 0, 0));
    QVERIFY(!show({over, under}).intersects(over));
    QCOMPARE(picture.image.pixelColor(far.center()), QColor(Qt::white));
  }
};

KATASCOPE_TEST(RepaintingTest)
#include "RepaintingTest.moc"
