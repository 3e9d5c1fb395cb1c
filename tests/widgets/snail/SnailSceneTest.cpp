#include "widgets/snail/SnailScene.h"

#include "tests/support/Test.h"
#include "widgets/snail/SnailComparison.h"

#include <QBuffer>
#include <QSvgGenerator>

using namespace katascope;
using namespace katascope::snail;

namespace {

const QRectF snailArea(0, 0, 900, 720);
const Scale snailScale({1280, 720});

const Theme& snailTheme() {
  return allThemes().front();
}

void paintOn(QPaintDevice& device, const auto& scene, Moment moment, TextLog* log = nullptr,
             const QRectF& area = snailArea) {
  QPainter painter(&device);
  Canvas canvas(painter, snailTheme(), snailScale, log);
  if constexpr (std::is_same_v<decltype(scene), const SnailScene&>) {
    scene.paint(canvas, {area, {area.bottomLeft(), QSizeF(area.width(), 40)}}, moment);
  } else {
    scene.paint(canvas, area, moment);
  }
}

QImage pictureOf(const auto& scene, Moment moment, TextLog* log = nullptr,
                 const QRectF& area = snailArea) {
  QImage image(area.size().toSize(), QImage::Format_RGB32);
  image.fill(snailTheme().stage);
  paintOn(image, scene, moment, log, area);
  return image;
}

QString svgOf(const SnailScene& scene, Moment moment) {
  QBuffer buffer;
  QSvgGenerator svg;
  svg.setOutputDevice(&buffer);
  paintOn(svg, scene, moment);
  return QString::fromUtf8(buffer.data());
}

GridGeometry firstBoard(const SnailScene& scene, Moment moment) {
  const SnailLayout layout = scene.layout(snailArea, snailScale);
  return layout.boardOf(layout.panes().front(), Pose(scene.trace(), moment), {});
}

bool looksTaken(const QColor& colour) {
  return colour.blue() > 160 && colour.red() < colour.blue();
}

} // namespace

class SnailSceneTest : public QObject {
  Q_OBJECT

private slots:
  void coloursTheTakenCellsAtEveryScale() {
    for (const int side : {6, 20, 60, 1000}) {
      const SnailScene scene(Trace(Grid::random({side, side}, 1)), Method::Walk);
      const Step step(side * side * 2 / 3);
      const QImage image = pictureOf(scene, {step});
      const GridGeometry board = firstBoard(scene, {step});
      const auto colourAt = [&](Cell cell) {
        return image.pixelColor(board.place(middleOf(cell) - QPointF(0.2, 0.2)).toPoint());
      };
      for (const Cell cell : {Cell{side / 30, side / 2}, Cell{side / 2, side - 1 - side / 30}}) {
        QVERIFY(looksTaken(colourAt(cell)));
      }
      QVERIFY(!looksTaken(colourAt({side / 2, side / 2})));
      QCOMPARE(colourAt(scene.trace().at(step).value().cell), snailTheme().now);
    }
  }

  // Qt draws text above 64 pixels by another route, and the text log cannot see that route fail.
  void paintsLargeLabelsInPixels() {
    const SnailScene scene(Trace(Grid::of({{"H"}})), Method::Walk);
    QImage image(snailArea.size().toSize() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(snailTheme().stage);
    paintOn(image, scene, {});
    const QRect tile =
        QTransform::fromScale(2, 2).mapRect(firstBoard(scene, {}).tileOf({})).toRect();
    bool inked = false;
    for (int x = tile.left(); x < tile.right(); ++x) {
      inked = inked || image.pixelColor(x, tile.center().y()) == snailTheme().text;
    }
    QVERIFY(inked);
  }

  void showsValuesAsColourOnceLabelsAreTooSmall() {
    const SnailScene scene(Trace(Grid::counting({300, 300})), Method::Walk);
    const QImage image = pictureOf(scene, {});
    const auto lightnessOf = [&](int row) {
      return image.pixelColor(firstBoard(scene, {}).place(middleOf({row, 150})).toPoint())
          .lightness();
    };
    QVERIFY(lightnessOf(10) < lightnessOf(150));
    QVERIFY(lightnessOf(150) < lightnessOf(290));
  }

  void marksTheRefusedCellOnlyAtATurn() {
    const SnailScene scene(Trace(Grid::counting({4, 4})), Method::Walk);
    const auto edgeOfFirstCell = [&](int step) {
      const QRectF tile = firstBoard(scene, {}).tileOf({0, 0});
      return pictureOf(scene, {Step(step)})
          .pixelColor(QPointF(tile.center().x(), tile.top()).toPoint());
    };
    QCOMPARE(edgeOfFirstCell(13), snailTheme().bad);
    QVERIFY(edgeOfFirstCell(14) != snailTheme().bad);
  }

  void oneLapOfTheTrailStandsApartFromTheNext() {
    for (const int side : {5, 20}) {
      const SnailScene scene(Trace(Grid::counting({side, side})), Method::Walk);
      const Moment end{scene.trace().lastStep()};
      const QImage image = pictureOf(scene, end);
      QVERIFY(looksTaken(image.pixelColor(firstBoard(scene, end).place({2, 0.75}).toPoint())));
      QVERIFY(!looksTaken(image.pixelColor(firstBoard(scene, end).place({2.5, 1}).toPoint())));
    }
  }

  void bothMethodsSettleOnTheWholeGridWithItsPath() {
    const Trace trace(Grid::counting({5, 5}));
    const auto endOf = [&](Method method) {
      const SnailScene scene(trace, method);
      return pictureOf(scene, {trace.lastStep()}).copy(firstBoard(scene, {}).window.toRect());
    };
    const QImage walked = endOf(Method::Walk);
    QCOMPARE(endOf(Method::Rotate), walked);
    const std::span pixels(reinterpret_cast<const QRgb*>(walked.constBits()),
                           walked.sizeInBytes() / 4);
    QCOMPARE(std::ranges::count(pixels, snailTheme().bad.rgb()), 0);
  }

  void aValueFliesFromItsCellToTheResult() {
    const SnailScene scene(Trace(Grid::of({{"a", "b"}, {"c", "d"}})), Method::Walk);
    const auto lowestB = [&](double fraction) {
      TextLog log;
      pictureOf(scene, {Step(2), fraction}, &log);
      double lowest = 0;
      for (const TextLog::Entry& entry : log.entries) {
        lowest = entry.text == "b" ? std::max(lowest, entry.bounds.top()) : lowest;
      }
      return lowest;
    };
    QVERIFY(lowestB(0.1) < lowestB(0.7));
    QVERIFY(lowestB(0.7) < lowestB(1));
  }

  void framesDoNotDependOnTheirOrder() {
    const Trace trace(Grid::random({700, 700}, 2));
    const SnailScene used(trace, Method::Both);
    pictureOf(used, {trace.lastStep()});
    pictureOf(used.withLook({{.zoom = 9, .follow = true}}), {Step(5000)});
    QCOMPARE(pictureOf(used, {Step(300'000)}),
             pictureOf(SnailScene(trace, Method::Both), {Step(300'000)}));
  }

  void keepsLabelsAsTextInAVectorPictureAndALargeGridSmall() {
    QVERIFY(svgOf(SnailScene(Trace(Grid::counting({18, 18})), Method::Walk), {}).contains(">324<"));
    const SnailScene large(Trace(Grid::counting({4000, 4000})), Method::Both);
    QVERIFY(svgOf(large, {Step(9'000'000)}).size() < 500'000);
  }

  void comparesAnyAnswerInAnyArea_data() {
    QTest::addColumn<QString>("actual");
    QTest::addColumn<QString>("verdict");
    QTest::newRow("wrong") << "[1, 2, 3, 4, 5]"
                           << "After 3 comes 6, not 4.";
    QTest::newRow("short") << "1 2 3 6 9 8 7 4"
                           << "stops short: 5";
    QTest::newRow("long") << "1 2 3 6 9 8 7 4 5 5"
                          << "should end before 5";
    QTest::newRow("right") << "1 2 3 6 9 8 7 4 5"
                           << "agree";
    QTest::newRow("nothing") << ""
                             << "stops short: 1";
    QTest::newRow("noise") << QString("<b>x").repeated(5000) << "not a list";
    QTest::newRow("reversed") << "5 4 7"
                              << "should start with 1, not 5.";
  }

  void comparesAnyAnswerInAnyArea() {
    QFETCH(QString, actual);
    QFETCH(QString, verdict);
    const SnailComparison scene({"count 3", "1 2 3 6 9 8 7 4 5", actual.toStdString()});
    for (const QRectF& area : {snailArea, QRectF(0, 0, 600, 260), QRectF(0, 0, 380, 240)}) {
      TextLog log;
      pictureOf(scene, {}, &log, area);
      QVERIFY(log.shows(verdict));
      QCOMPARE(log.cutOff(area.size()) + log.overlaps(), QStringList());
    }
  }
};

KATASCOPE_TEST(SnailSceneTest)
#include "SnailSceneTest.moc"
