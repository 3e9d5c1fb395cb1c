#pragma once

#include "widgets/kata/KataScene.h"
#include "widgets/snail/SnailLayout.h"
#include "widgets/snail/grid/GridPainter.h"

#include <QCoreApplication>

namespace katascope::snail {

class ValueRow;

/// One method, or both on one clock, above the result row.
class SnailScene final : public KataScene {
  Q_DECLARE_TR_FUNCTIONS(SnailScene)

public:
  /// What only a window adds to the picture.
  struct Look {
    Viewpoint viewpoint;
    /// The cell that the mouse or the keyboard is on.
    std::optional<Cell> pointedAt;

    bool operator==(const Look&) const = default;
  };

  SnailScene(Trace trace, Method method);

  /// The same scene, looked at in another way. The two share their caches.
  SnailScene withLook(const Look& look) const;

  const Trace& trace() const { return trace_; }
  const Look& look() const { return look_; }
  SnailLayout layout(const QRectF& area, const Scale& scale) const;

  Needs needs(const Scale& scale, QSizeF body) const override;
  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  void paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const override;
  std::optional<Guess> guessAt(QPointF point, const PictureArea& area, const Scale& scale,
                               const Question& question) const override;

private:
  void paintHeading(Canvas& canvas, const Pane& pane, Step step) const;
  void paintPane(Canvas& canvas, const SnailLayout& layout, const Pane& pane, Moment moment) const;
  void paintRotating(Canvas& canvas, const SnailLayout& layout, const Pane& pane,
                     Moment moment) const;
  void paintResult(Canvas& canvas, const ValueRow& row, const Pose& pose) const;
  void paintFlight(Canvas& canvas, const GridGeometry& board, const ValueRow& row,
                   const Pose& pose) const;

  Trace trace_;
  Method method_;
  Look look_;
  std::shared_ptr<const GridPainter> grid_;
};

} // namespace katascope::snail
