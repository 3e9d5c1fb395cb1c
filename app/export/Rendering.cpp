#include "app/export/Rendering.h"

#include <QBuffer>

namespace katascope {

double shrinkFor(QSize size) {
  constexpr QSizeF smallestLayout(960, 540);
  return std::min(
      {1.0, size.width() / smallestLayout.width(), size.height() / smallestLayout.height()});
}

void paintExported(const Frame& frame, QPainter& painter, QSize size, TextLog* log) {
  const double shrink = shrinkFor(size);
  painter.save();
  painter.scale(shrink, shrink);
  frame.paint(painter, QSizeF(size) / shrink, log);
  painter.restore();
}

QImage exportedImage(const Frame& frame, QSize size, TextLog* log) {
  // An image takes its resolution from the screen, and a PNG records it.
  constexpr int ninetySixDpi = 3780;
  QImage image(size, QImage::Format_RGB32);
  image.setDotsPerMeterX(ninetySixDpi);
  image.setDotsPerMeterY(ninetySixDpi);
  QPainter painter(&image);
  paintExported(frame, painter, size, log);
  return image;
}

// In memory, since on a full disk libpng would print a complaint of its own.
Result<QByteArray> exportedPng(const Frame& frame, QSize size, TextLog* log) {
  QBuffer png;
  if (!exportedImage(frame, size, log).save(&png, "png")) {
    return refuse("There is not enough memory for a picture of this size.");
  }
  return png.data();
}

} // namespace katascope
