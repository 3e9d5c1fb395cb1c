#include "app/export/Rendering.h"

namespace katascope {

void paintExported(const Frame& frame, QPainter& painter, QSize size) {
  constexpr QSizeF smallestLayout(960, 540);
  const double shrink = std::min(
      {1.0, size.width() / smallestLayout.width(), size.height() / smallestLayout.height()});
  painter.save();
  painter.scale(shrink, shrink);
  frame.paint(painter, QSizeF(size) / shrink);
  painter.restore();
}

QImage exportedImage(const Frame& frame, QSize size) {
  // An image takes its resolution from the screen, and a PNG records it.
  constexpr int ninetySixDpi = 3780;
  QImage image(size, QImage::Format_RGB32);
  image.setDotsPerMeterX(ninetySixDpi);
  image.setDotsPerMeterY(ninetySixDpi);
  QPainter painter(&image);
  paintExported(frame, painter, size);
  return image;
}

} // namespace katascope
