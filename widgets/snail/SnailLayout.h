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
  QRectF heading;
  /// The grid, with room round it for the look over its edge.
  QRectF window;
};

/// Where the panes and the result row go. It is the same at every step.
class SnailLayout {
public:
  SnailLayout(const QRectF& area, const Scale& scale, Size size, int longestValue, Method method);

  const std::vector<Pane>& panes() const { return panes_; }
  QRectF result() const { return result_; }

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
  QRectF result_;
};

} // namespace katascope::snail
