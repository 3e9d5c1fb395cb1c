#pragma once

#include "core/kata/Comparison.h"
#include "widgets/diamond/TileGrid.h"
#include "widgets/stage/Scene.h"

#include <QCoreApplication>

namespace katascope {

/// The right diamond beside someone's answer, in which every wrong cell is marked.
class DiamondComparison final : public Scene {
  Q_DECLARE_TR_FUNCTIONS(DiamondComparison)

public:
  explicit DiamondComparison(const Comparison& comparison);

  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;
  QString describe(Moment moment) const override;

private:
  void paintRows(Canvas& canvas, const TileGrid& grid, const QStringList& rows) const;
  /// Returns how many cells it marked.
  int paintDifferences(Canvas& canvas, const TileGrid& grid) const;

  bool hasAnswer_;
  QStringList expected_;
  QStringList actual_;
  /// The answer was too large to draw whole.
  bool cut_ = false;
  int rows_ = 1;
  int columns_ = 1;
};

} // namespace katascope
