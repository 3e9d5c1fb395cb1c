#pragma once

#include "core/kata/Comparison.h"
#include "core/snail/Parting.h"
#include "widgets/snail/grid/GridPainter.h"
#include "widgets/stage/Scene.h"

#include <QCoreApplication>

namespace katascope::snail {

/// Someone's path over the right one, up to where they part, above both answers.
class SnailComparison final : public Scene {
  Q_DECLARE_TR_FUNCTIONS(SnailComparison)

public:
  /// An input that is no grid is shown as text, above the two answers.
  explicit SnailComparison(const Comparison& comparison);

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment /*moment*/) const override { return description_; }

private:
  void paintPaths(Canvas& canvas, const QRectF& area) const;
  void paintRightWayOn(Canvas& canvas, const GridGeometry& board) const;
  void paintAnswer(Canvas& canvas, const QRectF& area, bool theirs) const;
  QString correctness() const;

  QString input_;
  QString description_;
  /// Set where the answer is words, such as an error, in place of values.
  QString message_;
  std::optional<GridPainter> grid_;
  Parting expected_;
  Parting actual_;
  /// How many values the two answers share before they differ.
  int agreed_ = 0;
  int longestValue_ = 1;
};

} // namespace katascope::snail
