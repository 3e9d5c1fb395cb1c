#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"
#include "widgets/stage/Scene.h"

#include <QCoreApplication>

namespace katascope {

/// The diamond growing floor by floor, with the gaps of one floor measured.
class DiamondScene final : public Scene {
  Q_DECLARE_TR_FUNCTIONS(DiamondScene)

public:
  /// A row that is pointed at is measured in place of the current one.
  DiamondScene(diamond::Trace trace, bool mirrors, std::optional<int> pointedRow = {})
      : trace_(std::move(trace)), mirrors_(mirrors), pointedRow_(pointedRow) {}

  TileGrid gridIn(const QRectF& area, const Scale& scale) const;
  void paint(Canvas& canvas, const QRectF& area, Moment moment) const override;

private:
  void paintRow(Canvas& canvas, const TileGrid& grid, int row, double built, double lit) const;
  void paintLabels(Canvas& canvas, const TileGrid& grid, int builtRows, std::optional<int> litRow,
                   const QRectF& taken) const;
  static void paintMirrors(Canvas& canvas, const TileGrid& grid);

  diamond::Trace trace_;
  bool mirrors_;
  std::optional<int> pointedRow_;
};

} // namespace katascope
