#include "widgets/stage/raster/Repainter.h"

#include <QPainter>
#include <QThread>

#include <atomic>
#include <future>
#include <numeric>
#include <ranges>
#include <set>

namespace katascope {
namespace {

/// Whole tiles make a region of few boxes, and a mark is drawn once for each box that it touches.
QRect tilesOf(const QRect& pixels) {
  constexpr int within = 63;
  return {QPoint(pixels.left() & ~within, pixels.top() & ~within),
          QPoint(pixels.right() | within, pixels.bottom() | within)};
}

/// Round the marks that came, went or changed their order.
QRegion changesBetween(const std::vector<Mark>& before, const std::vector<Mark>& now) {
  std::set<std::pair<std::size_t, std::size_t>> places;
  for (const Mark& mark : before) {
    places.emplace(mark.key, places.size());
  }
  QRegion changed;
  std::size_t next = 0;
  const auto dropUntil = [&](std::size_t place) {
    for (; next < place; ++next) {
      changed += tilesOf(before[next].pixels);
    }
  };
  for (const Mark& mark : now) {
    if (const auto old = places.lower_bound({mark.key, next});
        old != places.end() && old->first == mark.key) {
      dropUntil(old->second);
      ++next;
    } else {
      changed += tilesOf(mark.pixels);
    }
  }
  dropUntil(before.size());
  return changed;
}

void paintWithin(QPainter& painter, const QRect& box, const std::vector<Mark>& marks) {
  // From the top down, so that a ground is filled only where no opaque mark hides it.
  std::vector<std::pair<const Mark*, QRect>> shown;
  QRegion open(box);
  for (const Mark& mark : marks | std::views::reverse) {
    if (!mark.pixels.intersects(box) || !open.intersects(mark.pixels)) {
      continue;
    }
    for (const QRect& part : mark.solid ? open.intersected(mark.pixels) : QRegion(box)) {
      shown.emplace_back(&mark, part);
    }
    if (mark.solid) {
      open -= mark.pixels;
    }
  }
  for (const auto& [mark, part] : shown | std::views::reverse) {
    painter.resetTransform();
    painter.setClipRect(part);
    mark->draw(painter);
  }
}

void paintOnAllCores(QImage& image, const QRegion& region, const std::vector<Mark>& marks) {
  // Qt would hand the parts of any taller fill to yet other threads.
  constexpr int bandHeight = 64;
  // Beyond this, memory is the limit.
  constexpr int mostThreads = 4;
  constexpr int leastAreaForThread = 512 * 512;
  uchar* const bits = image.bits();
  std::atomic<int> nextTop = 0;
  const auto paintBands = [&] {
    QImage view(bits, image.width(), image.height(), image.bytesPerLine(), image.format());
    QPainter painter(&view);
    for (int top = 0; (top = nextTop.fetch_add(bandHeight)) < image.height();) {
      for (const QRect& box : region.intersected(QRect(0, top, image.width(), bandHeight))) {
        paintWithin(painter, box, marks);
      }
    }
  };
  const int area =
      std::transform_reduce(region.begin(), region.end(), 0, std::plus(),
                            [](const QRect& box) { return box.width() * box.height(); });
  std::vector<std::future<void>> helpers(
      std::min({QThread::idealThreadCount() - 1, mostThreads - 1, area / leastAreaForThread}));
  for (std::future<void>& helper : helpers) {
    helper = std::async(std::launch::async, paintBands);
  }
  paintBands();
}

} // namespace

QRegion Repainter::takeFrame(QSize pixels, const std::function<void(QPainter&)>& paint) {
  const QRect all({}, pixels);
  const bool isResized = std::exchange(size_, pixels) != pixels;
  if (auto marks = sketch_.marksOf(paint, pixels)) {
    const QRegion changed = isResized ? QRegion(all) : changesBetween(marks_, *marks) & all;
    marks_ = std::move(*marks);
    whole_ = {};
    return changed;
  }
  // The last mark shares the image, which would have it copied.
  marks_.clear();
  if (whole_.size() != pixels) {
    whole_ = QImage(pixels, QImage::Format_RGB32);
  }
  QPainter painter(&whole_);
  paint(painter);
  painter.end();
  marks_.push_back({all, 0, [image = whole_](QPainter& real) { real.drawImage(0, 0, image); }});
  return all;
}

void Repainter::paintOn(QImage& image, const QRegion& part, QPoint corner) const {
  const QSize size = (QRect(corner, size_) & image.rect()).size();
  if (!size.isEmpty()) {
    QImage view(image.scanLine(corner.y()) + sizeof(QRgb) * corner.x(), size.width(), size.height(),
                image.bytesPerLine(), image.format());
    paintOnAllCores(view, part, marks_);
  }
}

// Straight on the window's own image where it can, since copying there takes as long as painting.
void Repainter::paintWith(QPainter& painter, double density) const {
  const QTransform toPixels = painter.deviceTransform();
  const QPoint corner = toPixels.map(QPointF()).toPoint();
  const QRegion asked = painter.paintEngine()->systemClip();
  auto* window = dynamic_cast<QImage*>(painter.paintEngine()->paintDevice());
  if (window != nullptr && window->depth() == 32 && window->rect().contains(corner) &&
      !asked.isEmpty() && toPixels.m11() == density && toPixels.m22() == density) {
    paintOn(*window, asked.translated(-corner), corner);
    return;
  }
  QImage image(size_, QImage::Format_RGB32);
  paintOn(image, image.rect());
  image.setDevicePixelRatio(density);
  painter.drawImage(0, 0, image);
}

} // namespace katascope
