#include "widgets/stage/raster/Sketch.h"

#include "widgets/stage/Fonts.h"
#include "widgets/stage/raster/ShapeEngine.h"

#include <QCache>
#include <QPainter>

#include <algorithm>
#include <ranges>
#include <span>

namespace katascope {
namespace {

constexpr auto sketching = static_cast<QPaintEngine::Type>(QPaintEngine::User + 1);

std::size_t hashOf(const QPainterPath& path, std::size_t seed) {
  for (int index = 0; index < path.elementCount(); ++index) {
    const QPainterPath::Element element = path.elementAt(index);
    seed = qHashMulti(seed, element.x, element.y, element.type);
  }
  return qHashMulti(seed, path.fillRule());
}

std::size_t hashOf(const QPen& pen, std::size_t seed) {
  return qHashMulti(seed, pen.color().rgba(), pen.widthF(), pen.style(), pen.capStyle(),
                    pen.joinStyle());
}

std::size_t hashOf(const QRectF& rect, std::size_t seed) {
  return qHashMulti(seed, rect.x(), rect.y(), rect.width(), rect.height());
}

} // namespace

class Sketch::Engine final : public ShapeEngine {
public:
  std::vector<Mark> marks;
  bool isWhole = true;

  Type type() const override { return sketching; }
  void updateState(const QPaintEngineState& /*state*/) override {
    isWhole = isWhole && !painter()->hasClipping();
  }

  using QPaintEngine::drawRects;
  void drawRects(const QRectF* rects, int count) override {
    for (const QRectF& rect : std::span(rects, count)) {
      const QColor fill = painter()->brush().color();
      if (painter()->pen().style() != Qt::NoPen || painter()->brush() != QBrush(fill)) {
        QPaintEngine::drawRects(&rect, 1);
        continue;
      }
      const QRect pixels = painter()->deviceTransform().mapRect(rect).toRect();
      if (const auto solid = isExactly(pixels, rect) ? solidOf(pixels, fill) : std::nullopt) {
        marks.push_back({pixels, hashOf(QRectF(pixels), *solid),
                         [=](QPainter& real) {
                           real.resetTransform();
                           real.setOpacity(1);
                           real.fillRect(pixels, QColor(*solid));
                         },
                         solid});
      } else {
        add(rect, hashOf(rect, fill.rgba()), [=](QPainter& real) { real.fillRect(rect, fill); });
      }
    }
  }

  void drawImage(const QRectF& target, const QImage& image, const QRectF& part,
                 Qt::ImageConversionFlags /*flags*/) override {
    const QTransform& toPixels = painter()->deviceTransform();
    if (const QRect pixels = toPixels.mapRect(target).toRect();
        part == image.rect() && pixels.size() == image.size() && isExactly(pixels, target)) {
      addImage(pixels.topLeft(), image, painter()->opacity());
    } else {
      add(target, hashOf(target, hashOf(part, image.cacheKey())),
          [=](QPainter& real) { real.drawImage(target, image, part); });
    }
  }

  // An item cannot be kept, so it is painted at once, on an image that serves while it fades too.
  void drawTextItem(const QPointF& origin, const QTextItem& item) override {
    isWhole = isWhole && !item.text().isEmpty();
    if (!isWhole) {
      return;
    }
    // Italics lean out of their line, and accents may pile up.
    const double height = item.ascent() + item.descent();
    const double over = needsShaping(item.text()) ? height : 0;
    const QMarginsF spill(height / 4 + over, over, height / 4 + over, over);
    const QColor ink = painter()->pen().color();
    addSprite(origin, QRectF(0, -item.ascent(), item.width(), height) + spill, ink.alphaF(),
              qHashMulti(0, item.text(), item.font(), item.width(), item.renderFlags().toInt(),
                         ink.rgb()),
              [&](QPainter& real) {
                real.setPen(QColor(ink.rgb()));
                real.drawTextItem(QPointF(), item);
              });
  }

private:
  bool isExactly(const QRect& pixels, const QRectF& rect) const {
    const QTransform& toPixels = painter()->deviceTransform();
    const QRectF exact = toPixels.mapRect(rect);
    return !toPixels.isRotating() && toPixels.m11() > 0 && toPixels.m22() > 0 &&
           (exact.topLeft() - pixels.topLeft()).manhattanLength() < 0.01 &&
           (exact.bottomRight() - QRectF(pixels).bottomRight()).manhattanLength() < 0.01;
  }

  /// The one colour that this fill leaves, if it does. A panel that fades over a plain ground then
  /// needs no blending.
  std::optional<QRgb> solidOf(const QRect& pixels, const QColor& fill) const {
    constexpr int leastArea = 128 * 128;
    if (fill.alpha() == 255 && painter()->opacity() == 1) {
      return fill.rgb();
    }
    if (pixels.width() * pixels.height() < leastArea) {
      return std::nullopt;
    }
    const auto fromTop = marks | std::views::reverse;
    const auto under = std::ranges::find_if(
        fromTop, [&](const Mark& mark) { return mark.pixels.intersects(pixels); });
    const auto ground =
        under != fromTop.end() && under->pixels.contains(pixels) ? under->solid : std::nullopt;
    if (!ground) {
      return std::nullopt;
    }
    QImage sample(1, 1, QImage::Format_RGB32);
    sample.fill(*ground);
    QPainter blender(&sample);
    blender.setOpacity(painter()->opacity());
    blender.fillRect(sample.rect(), fill);
    return sample.pixel(0, 0);
  }

  void drawShape(const QPainterPath& path, const QBrush& brush) override {
    constexpr double largestSprite = 400 * 400;
    const QPen pen = painter()->pen();
    const double reach = pen.style() == Qt::NoPen ? 0 : pen.widthF();
    const QRectF bounds = path.controlPointRect().adjusted(-reach, -reach, reach, reach);
    const QSizeF pixels = painter()->deviceTransform().mapRect(bounds).size();
    const bool isSmall = pixels.width() * pixels.height() < largestSprite;
    const QPointF origin = isSmall ? bounds.topLeft() : QPointF();
    const QPainterPath shape = path.translated(-origin);
    const std::size_t key =
        hashOf(shape, hashOf(pen, qHashMulti(0, brush.color().rgba(), brush.style())));
    const auto draw = [=](QPainter& real) {
      // Copies of its own, since Qt caches inside a path and a pen as it draws them.
      QPainterPath own;
      own.addPath(shape);
      own.setFillRule(shape.fillRule());
      real.setPen(QPen(pen.color(), pen.widthF(), pen.style(), pen.capStyle(), pen.joinStyle()));
      real.setBrush(brush);
      real.drawPath(own);
    };
    isWhole = isWhole && brush.style() <= Qt::SolidPattern && pen.style() != Qt::CustomDashLine;
    isSmall ? addSprite(origin, bounds.translated(-origin), 1, key, draw) : add(bounds, key, draw);
  }

  /// Draws it at once on an image of its own, which serves for as long as it only fades.
  template <typename Draw>
  void addSprite(QPointF origin, const QRectF& bounds, double opacity, std::size_t key,
                 const Draw& draw) {
    QTransform toPixels = painter()->deviceTransform();
    toPixels.translate(origin.x(), origin.y());
    const QPoint corner(qFloor(toPixels.dx()), qFloor(toPixels.dy()));
    toPixels *= QTransform::fromTranslate(-corner.x(), -corner.y());
    key = qHashMulti(key, toPixels, painter()->renderHints().toInt());
    if (!sprites_.contains(key)) {
      const QRect pixels = toPixels.mapRect(bounds).toAlignedRect().adjusted(-1, -1, 1, 1);
      auto image = std::make_unique<QImage>(pixels.size(), QImage::Format_ARGB32_Premultiplied);
      image->setOffset(pixels.topLeft());
      image->fill(Qt::transparent);
      QPainter real(image.get());
      real.setRenderHints(painter()->renderHints());
      real.setTransform(toPixels * QTransform::fromTranslate(-pixels.x(), -pixels.y()));
      draw(real);
      real.end();
      const qsizetype bytes = image->sizeInBytes();
      isWhole = sprites_.insert(key, image.release(), bytes) && isWhole;
    }
    if (const QImage* image = sprites_.object(key)) {
      addImage(corner + image->offset(), *image, painter()->opacity() * opacity);
    }
  }

  void addImage(QPoint corner, const QImage& image, double opacity) {
    marks.push_back({{corner, image.size()},
                     qHashMulti(0, image.cacheKey(), corner, opacity),
                     [=](QPainter& real) {
                       real.resetTransform();
                       real.setOpacity(opacity);
                       // With this hint, Qt does not take its quick way even if nothing is scaled.
                       real.setRenderHint(QPainter::SmoothPixmapTransform, false);
                       real.drawImage(corner, image);
                     }});
  }

  template <typename Draw>
  void add(const QRectF& bounds, std::size_t key, const Draw& draw) {
    const QTransform toPixels = painter()->deviceTransform();
    const double opacity = painter()->opacity();
    const QPainter::RenderHints hints = painter()->renderHints();
    const QRectF reached = toPixels.mapRect(bounds);
    marks.push_back({reached.toAlignedRect().adjusted(-1, -1, 1, 1),
                     qHashMulti(key, toPixels, opacity, hints.toInt()), [=](QPainter& real) {
                       real.setTransform(toPixels);
                       real.setOpacity(opacity);
                       real.setRenderHints(~hints, false);
                       real.setRenderHints(hints);
                       draw(real);
                     }});
  }

  QCache<std::size_t, QImage> sprites_{32 << 20};
};

bool paintsPixels(const QPainter& painter) {
  const QPaintEngine::Type type = painter.paintEngine()->type();
  return type == QPaintEngine::Raster || type == sketching;
}

Sketch::Sketch() : engine_(std::make_unique<Engine>()) {}
Sketch::~Sketch() = default;

std::optional<std::vector<Mark>> Sketch::marksOf(const std::function<void(QPainter&)>& paint,
                                                 QSize pixels) {
  pixels_ = pixels;
  engine_->isWhole = true;
  QPainter painter(this);
  paint(painter);
  std::vector<Mark> marks = std::exchange(engine_->marks, {});
  return engine_->isWhole ? std::optional(std::move(marks)) : std::nullopt;
}

QPaintEngine* Sketch::paintEngine() const {
  return engine_.get();
}

int Sketch::metric(PaintDeviceMetric wanted) const {
  static const int dpi = QImage(1, 1, QImage::Format_RGB32).logicalDpiY();
  switch (wanted) {
  case PdmWidth:
    return pixels_.width();
  case PdmHeight:
    return pixels_.height();
  case PdmDevicePixelRatio:
    return 1;
  case PdmDevicePixelRatioScaled:
    return static_cast<int>(devicePixelRatioFScale());
  default:
    return dpi;
  }
}

} // namespace katascope
