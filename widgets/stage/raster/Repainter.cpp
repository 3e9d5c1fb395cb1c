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

QRegion Repainter::repaint(QSize pixels, const std::function<void(QPainter&)>& paint) {
  if (image_.size() != pixels) {
    image_ = QImage(pixels, QImage::Format_RGB32);
    marks_.clear();
  }
  auto marks = sketch_.marksOf(paint, image_);
  if (!marks) {
    marks_.clear();
    QPainter painter(&image_);
    paint(painter);
    return image_.rect();
  }
  const QRegion changed = changesBetween(marks_, *marks) & image_.rect();
  marks_ = std::move(*marks);
  paintOnAllCores(image_, changed, marks_);
  return changed;
}

} // namespace katascope
