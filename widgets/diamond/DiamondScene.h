#pragma once

#include "core/diamond/Trace.h"
#include "widgets/diamond/TileGrid.h"
#include "widgets/kata/KataScene.h"

#include <QCoreApplication>

namespace katascope {

/// Where the rows stand at one moment. They part under the current one, to let its marks in.
struct PartedRows {
  /// As they would stand together, at the top.
  TileGrid grid;
  /// The room that the marks have.
  QRectF band;
  /// The row above the band, which is -1 at first and a fraction on the way to the next.
  double partedAfter = 0;
  /// From 0 to 1, as the finished rows close up in the middle.
  double closed = 0;

  double dropOf(int row) const;
  QRectF rectOf(int row) const { return grid.row(row).translated(0, dropOf(row)); }
};

/// The diamond filling its ghost floor by floor, with the gaps of one floor measured.
class DiamondScene final : public KataScene {
  Q_DECLARE_TR_FUNCTIONS(DiamondScene)

public:
  /// A row that is pointed at is measured in place of the current one.
  DiamondScene(diamond::Trace trace, bool mirrors, std::optional<int> pointedRow = {})
      : trace_(std::move(trace)), mirrors_(mirrors), pointedRow_(pointedRow) {}

  PartedRows rowsIn(const QRectF& area, const Scale& scale, Moment moment) const;
  Needs needs(const Scale& /*scale*/, QSizeF /*body*/) const override { return {.aspect = 1.12}; }
  void paint(Canvas& canvas, const PictureArea& area, Moment moment) const override;
  std::shared_ptr<const KataScene> veiled() const override;
  void paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const override;

private:
  bool isFolding(Moment moment) const;
  /// From 0, "done", to 1, "now".
  double litOf(int row, Moment moment) const;
  void paintMarks(Canvas& canvas, const PartedRows& rows, Moment moment) const;
  void paintRow(Canvas& canvas, const PartedRows& rows, int row, double built, double lit) const;
  void paintFold(Canvas& canvas, const PartedRows& rows, double fraction) const;
  void paintLabels(Canvas& canvas, const PartedRows& rows, Moment moment) const;
  void paintMirrors(Canvas& canvas, const PartedRows& rows) const;

  diamond::Trace trace_;
  bool mirrors_;
  std::optional<int> pointedRow_;
  /// The ghost has no letters, and a spare row takes a wrong guess at the last.
  bool isVeiled_ = false;
};

} // namespace katascope
