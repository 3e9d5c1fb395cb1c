#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"
#include "widgets/kata/KataScene.h"

#include <QCoreApplication>

namespace katascope {

/// Where the rows stand, at every step.
struct PlacedRows {
  TileGrid grid;
  /// Under the rows, where the gaps of one are measured.
  QRectF band;

  QRectF rectOf(int row) const { return grid.row(row); }
};

/// The diamond filling its ghost floor by floor, with the gaps of one floor measured.
class DiamondScene final : public KataScene {
  Q_DECLARE_TR_FUNCTIONS(DiamondScene)

public:
  /// A row that is pointed at is measured in place of the current one.
  DiamondScene(diamond::Trace trace, bool mirrors, std::optional<int> pointedRow = {})
      : trace_(std::move(trace)), mirrors_(mirrors), pointedRow_(pointedRow) {}

  PlacedRows rowsIn(const QRectF& area, const Scale& scale) const;
  Needs needs(const Scale& /*scale*/, QSizeF /*body*/) const override { return {.aspect = 1.12}; }
  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  std::shared_ptr<const KataScene> veiled() const override;
  void paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const override;

private:
  bool isFolding(Moment moment) const;
  /// From 0, "done", to 1, "now".
  double litOf(int row, Moment moment) const;
  void paintMarks(Canvas& canvas, const PlacedRows& rows, Moment moment) const;
  void paintRow(Canvas& canvas, const PlacedRows& rows, int row, double built, double lit) const;
  void paintFold(Canvas& canvas, const PlacedRows& rows, double fraction) const;
  void paintLabels(Canvas& canvas, const PlacedRows& rows, Moment moment) const;
  void paintMirrors(Canvas& canvas, const PlacedRows& rows) const;

  diamond::Trace trace_;
  bool mirrors_;
  std::optional<int> pointedRow_;
  /// The ghost has no letters, and a spare row takes a wrong guess at the last.
  bool isVeiled_ = false;
};

} // namespace katascope
