#pragma once

#include "core/snail/Spiral.h"
#include "widgets/snail/grid/GridGeometry.h"
#include "widgets/snail/grid/ShadeMap.h"
#include "widgets/stage/Canvas.h"

#include <map>

namespace katascope::snail {

/// Paints a grid on a board. The work depends on the board's pixels, not on the grid's cells:
/// tiles give way to ruled areas, and labels to colour, as the cells shrink.
///
/// Paint the cells, then any marks (Marks.h), then the labels.
class GridPainter {
public:
  /// Text colours for cells that lie under a mark.
  using Inks = std::map<Cell, QColor>;

  explicit GridPainter(Grid grid);

  const Grid& grid() const { return grid_; }
  int longestValue() const { return survey_.longestValue(); }

  /// The first `taken` cells of the spiral are joined into a trail.
  void paintCells(Canvas& canvas, const GridGeometry& board, int taken = 0) const;
  /// Nothing, if the cells are too small.
  void paintLabels(Canvas& canvas, const GridGeometry& board, int taken = 0,
                   const Inks& inks = {}) const;

  /// In pixels; 0 if labels would be too small to read.
  double labelSize(const Canvas& canvas, const GridGeometry& board) const;
  /// As narrow as the labels allow, so that one lap stands apart from the next.
  double trailWidth(const Canvas& canvas, const GridGeometry& board) const;
  /// Whether cells are few and large enough to be drawn one by one.
  bool showsTiles(const GridGeometry& board) const;

private:
  void paintTiles(Canvas& canvas, const GridGeometry& flat, const Block& shown, int taken) const;
  void paintAreas(Canvas& canvas, const GridGeometry& flat, const Block& shown, int taken) const;
  void paintWalls(Canvas& canvas, const GridGeometry& flat, const Block& shown, int taken) const;
  /// What has been taken of each leg that may cross `shown`.
  std::vector<Leg> legsTaken(const Block& shown, int taken) const;

  Grid grid_;
  Spiral spiral_;
  Survey survey_;
  mutable ShadeMap shades_;
};

} // namespace katascope::snail
