#include "widgets/snail/SnailLayout.h"

#include "tests/support/Frames.h"
#include "tests/support/Test.h"
#include "widgets/kata/KataSlide.h"
#include "widgets/stage/Rects.h"

using namespace katascope;
using namespace katascope::snail;
using namespace katascope::test;

namespace {

SnailLayout layoutAt1080p(Size size, Method method) {
  return {{40, 40, 1100, 900}, Scale({1920, 1080}), size, method};
}

} // namespace

class SnailLayoutTest : public QObject {
  Q_OBJECT

private slots:
  void noTextOverlapsOrIsCutOff_data() {
    QTest::addColumn<QString>("input");
    QTest::addColumn<QString>("method");
    const QString longCells = QString(200, u'W') + " é\n-1.5 " + QString(60, u'語');
    for (const char* method : {"walk", "rotate", "both"}) {
      for (const char* input : {"[[]]", "count 1", "count 3x7", "count 1000"}) {
        QTest::addRow("%s %s", input, method) << input << method;
      }
    }
    QTest::newRow("long cells") << longCells << "both";
    QTest::newRow("one long row") << "count 1x16000000"
                                  << "both";
  }

  void noTextOverlapsOrIsCutOff() {
    QFETCH(QString, input);
    QFETCH(QString, method);
    const BuiltSlide built =
        slideOf("snail", input.toStdString(), {{"method", method.toStdString()}, {"shape", "any"}});
    const int last = built.range.last.index;
    for (const int step : {last * 2 / 5, last}) {
      QCOMPARE(layoutFaults(*built.slide, Step(step)), QStringList());
    }
  }

  void twoGridsSideBySideFillMostOfTheHeight() {
    const BuiltSlide built = slideOf("snail", "count 5", {{"method", "both"}});
    const Scale scale({1920, 1080});
    const QRectF area = dynamic_cast<const KataSlide&>(*built.slide)
                            .layoutIn({0, 0, 1920, 1080}, scale)
                            .picture.main;
    const SnailLayout layout(area, scale, {5, 5}, Method::Both);
    for (const Pane& pane : layout.panes()) {
      QVERIFY(layout.boardOf(pane, Pose(Trace(Grid::counting({5, 5})), {}), {}).bounds().height() >=
              665);
    }
  }

  void rowsStayInTheirPaneWhileTheyTurn() {
    for (const Size size : {Size{5, 5}, Size{3, 7}, Size{9, 2}, Size{2, 20}}) {
      const Trace trace(Grid::counting(size));
      const SnailLayout layout = layoutAt1080p(size, Method::Both);
      const Pane& pane = layout.panes().back();
      for (auto step = trace.nextTurn(Step(0)); step; step = trace.nextTurn(*step)) {
        for (int twentieth = 0; twentieth <= 20; ++twentieth) {
          const GridGeometry board =
              layout.boardOf(pane, Pose(trace, {*step, twentieth / 20.0}), {});
          QVERIFY2(pane.window.contains(board.bounds()), toText(size).c_str());
        }
      }
    }
  }

  void aTurnStartsWhereTheStepBeforeEndedAndBringsTheNextLegToTheTop() {
    const Trace trace(Grid::counting({4, 6}));
    const SnailLayout layout = layoutAt1080p({4, 6}, Method::Rotate);
    const auto boardAt = [&](Moment moment) {
      return layout.boardOf(layout.panes().front(), Pose(trace, moment), {});
    };
    for (auto step = trace.nextTurn(Step(0)); step; step = trace.nextTurn(*step)) {
      const Cell cell = trace.at(*step).value().cell;
      QCOMPARE(boardAt({*step, 0}).tileOf(cell), boardAt({step->previous()}).tileOf(cell));
      const GridGeometry turned = boardAt({*step});
      QCOMPARE(turned.cellAt(inset(turned.bounds(), 5).topLeft()), cell);
    }
  }

  void findsEveryCellOfTheThinnestGridOnceZoomed() {
    const Size size{1, maxCells};
    const Trace trace(Grid::counting(size));
    const SnailLayout layout = layoutAt1080p(size, Method::Walk);
    const Pose pose(trace, {Step(12'345'678)});
    const GridGeometry board = layout.boardOf(layout.panes().front(), pose,
                                              {.zoom = layout.closestZoom(), .follow = true});
    QCOMPARE(board.cellAt(board.window.center()), (Cell{0, 12'345'677}));
    QVERIFY(board.visible().size.columns < 10);
  }
};

KATASCOPE_TEST(SnailLayoutTest)
#include "SnailLayoutTest.moc"
