#pragma once

#include "widgets/stage/raster/Sketch.h"

namespace katascope {

/// Keeps a frame as its marks, so that only what differs from the frame before need be painted.
class Repainter {
public:
  /// Takes what `paint` paints as the next frame. Returns the pixels that may differ from the last.
  QRegion takeFrame(QSize pixels, const std::function<void(QPainter&)>& paint);
  QSize size() const { return size_; }

  /// Paints this part of the frame on an image of 32 bits, in which the frame starts at `corner`.
  void paintOn(QImage& image, const QRegion& part, QPoint corner = {}) const;
  /// Paints what a widget's paint event asks for. `density` is its pixel ratio.
  void paintWith(QPainter& painter, double density) const;

private:
  Sketch sketch_;
  QSize size_;
  std::vector<Mark> marks_;
  /// Of a frame that could not be sketched.
  QImage whole_;
};

} // namespace katascope
