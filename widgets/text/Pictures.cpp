#include "widgets/text/Pictures.h"

#include "widgets/stage/Rects.h"

#include <QCache>
#include <QThreadStorage>

#include <span>

namespace katascope {
namespace {

/// Whether much of what borders on its clear parts is as light or as dark as the ground.
bool isLostOn(const QColor& ground, const QImage& shown) {
  const QImage image = shown.convertToFormat(QImage::Format_ARGB32);
  const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                         image.sizeInBytes() / sizeof(QRgb));
  const auto isClear = [](QRgb pixel) { return qAlpha(pixel) < 64; };
  int edge = 0;
  int lost = 0;
  for (std::size_t at = image.width(); at < pixels.size(); ++at) {
    if (!isClear(pixels[at]) && (isClear(pixels[at - 1]) || isClear(pixels[at - image.width()]))) {
      ++edge;
      lost += std::abs(qGray(pixels[at]) - qGray(ground.rgb())) < 48 ? 1 : 0;
    }
  }
  return lost * 4 > edge;
}

} // namespace

void paintImage(Canvas& canvas, const QRectF& rect, const QImage& image) {
  struct Scaled {
    QImage image;
    bool needsPlate = false;
  };
  // A page may be zoomed, so it gets twice the pixels.
  const double density = canvas.isVector() ? 2 : canvas.deviceScale();
  const QSize pixels = (rect.size() * density).toSize().boundedTo(image.size()).expandedTo({1, 1});
  const QColor& ground = canvas.theme().stage;
  static QThreadStorage<QCache<std::size_t, Scaled>> ofThread;
  auto& known = ofThread.localData();
  known.setMaxCost(16);
  const std::size_t key = qHashMulti(0, image.cacheKey(), pixels.width(), ground.rgb());
  if (!known.contains(key)) {
    known.insert(key,
                 new Scaled{image.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation),
                            image.hasAlphaChannel() && isLostOn(ground, image)});
  }
  const Scaled& scaled = *known.object(key);
  QRectF place = rect;
  if (scaled.needsPlate) {
    canvas.box(rect, ground.lightness() < 128 ? QColor(Qt::white) : canvas.theme().text,
               canvas.px(8));
    place = centredAt(rect.center(), rect.size() * 0.9);
  }
  canvas.painter().drawImage(place, scaled.image);
}

} // namespace katascope
