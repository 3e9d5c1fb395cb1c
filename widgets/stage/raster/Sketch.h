#pragma once

#include <QImage>
#include <QPaintEngine>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace katascope {

/// One thing that a frame draws. Marks with the same key colour the same pixels alike.
struct Mark {
  QRect pixels;
  std::size_t key = 0;
  /// Safe on many threads at once.
  std::function<void(QPainter&)> draw;
  /// The colour of all its pixels, if it has just one and lets nothing through.
  std::optional<QRgb> solid{};
};

/// A device that draws nothing, but notes each mark that a painter would make on an image.
class Sketch final : public QPaintDevice {
public:
  Sketch();
  ~Sketch() override;

  /// Nothing if `paint` did what a mark cannot keep: clipping, a gradient, or bare glyphs.
  std::optional<std::vector<Mark>> marksOf(const std::function<void(QPainter&)>& paint,
                                           QSize pixels);

  QPaintEngine* paintEngine() const override;

protected:
  int metric(PaintDeviceMetric wanted) const override;

private:
  class Engine;
  std::unique_ptr<Engine> engine_;
  QSize pixels_;
};

/// On an image, a widget or a sketch of one, and not on a page that can be zoomed.
bool paintsPixels(const QPainter& painter);

} // namespace katascope
