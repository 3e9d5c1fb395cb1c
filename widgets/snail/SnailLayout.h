#pragma once

#include "widgets/snail/Pose.h"
#include "widgets/snail/grid/GridGeometry.h"
#include "widgets/snail/grid/Viewpoint.h"
#include "widgets/stage/Scale.h"

#include <vector>

namespace katascope::snail {

/// One method's part of the picture.
struct Pane {
  Method method = Method::Walk;
  /// Beside the grid where there is room, and else above it.
  QRectF heading;
  /// The grid, with room round it for the look over its edge.
  QRectF window;
};

/// Where the panes go. It is the same at every step.
class SnailLayout {
public:
  SnailLayout(const QRectF& area, const Scale& scale, Size size, Method method);

  const std::vector<Pane>& panes() const { return panes_; }

  GridGeometry boardOf(const Pane& pane, const Pose& pose, const Viewpoint& viewpoint) const;
  /// The zoom at which a cell is as large as it ever gets.
  double closestZoom() const;

private:
  GridGeometry wholeGrid(const Pane& pane) const;
  GridGeometry remainingRows(const Pane& pane, const Pose& pose) const;
  /// What a grid may fill of a window.
  QRectF inside(const QRectF& window) const;
  QSizeF pitchFor(double side) const;

  Scale scale_;
  Size size_;
  std::vector<Pane> panes_;
};

} // namespace katascope::snail
