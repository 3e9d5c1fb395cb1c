#pragma once

#include "widgets/snail/grid/GridPainter.h"
#include "widgets/trace/TraceScene.h"

#include <QCoreApplication>

namespace katascope::snail {

/// Someone's path as it grows on the grid, over their answer.
class SnailTraceScene final : public TraceScene {
  Q_DECLARE_TR_FUNCTIONS(SnailTraceScene)

public:
  explicit SnailTraceScene(trace::SharedTrace trace);

  Needs needs(const Scale& scale, QSizeF body) const override;
  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  QString describe(Step step) const override;
  QString deedAt(Step step) const override;
  QString faultAt(Step step) const override;
  std::optional<Step> stepAt(QPointF point, const PictureArea& area, const Scale& scale,
                             Step shown) const override;

private:
  struct Taken {
    Step step;
    std::string value;
    std::optional<Cell> cell;
    bool isAgain = false;
    bool isRight = false;
  };
  struct Boards {
    GridGeometry grid;
    QRectF standing;
  };

  int countAfter(Step step) const;
  int countBefore(Step step) const { return step.index == 0 ? 0 : countAfter(step.previous()); }
  std::optional<Cell> cursorAt(Step step) const;
  Boards boardsIn(QRectF area, const Scale& scale) const;
  void paintGrid(Canvas& canvas, const GridGeometry& board, Moment moment, double shown) const;
  void paintStrayPath(Canvas& canvas, const GridGeometry& board, int count,
                      GridPainter::Inks& inks) const;
  void paintMissed(Canvas& canvas, const GridGeometry& board) const;
  void paintCursor(Canvas& canvas, const GridGeometry& board, Moment moment) const;
  void paintStanding(Canvas& canvas, QRectF area, Step step) const;
  void paintAnswer(Canvas& canvas, const QRectF& area, Step step, double shown) const;

  trace::SharedTrace trace_;
  Grid grid_;
  Spiral spiral_;
  std::optional<GridPainter> painter_;
  std::vector<Taken> taken_;
  /// How many of the first cells lie on the spiral.
  int agreed_ = 0;
  std::vector<bool> isEverTaken_;
  /// The steps that change the grid itself.
  std::vector<Step> reshapes_;
  bool leavesGrid_ = false;
};

} // namespace katascope::snail
