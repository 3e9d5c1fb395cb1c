#pragma once

#include "widgets/stage/raster/Sketch.h"

namespace katascope {

/// Keeps a picture from frame to frame, and repaints only where its marks have changed.
class Repainter {
public:
  /// Makes the image what `paint` would paint on all of it. Returns the pixels that may differ.
  QRegion repaint(QSize pixels, const std::function<void(QPainter&)>& paint);
  const QImage& image() const { return image_; }

private:
  Sketch sketch_;
  QImage image_;
  std::vector<Mark> marks_;
};

} // namespace katascope
