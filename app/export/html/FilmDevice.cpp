#include "app/export/html/FilmDevice.h"

#include <QPaintEngine>

namespace katascope {
namespace {

class FilmEngine final : public QPaintEngine {
public:
  explicit FilmEngine(Film& film) : QPaintEngine(AllFeatures), film_(film) {}

  Type type() const override { return User; }
  bool begin(QPaintDevice* /*device*/) override { return true; }
  bool end() override { return true; }
  // The painter is asked for its state when something is drawn.
  void updateState(const QPaintEngineState& /*state*/) override {}

  void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

  using QPaintEngine::drawEllipse;
  void drawEllipse(const QRectF& rect) override {
    QPainterPath path;
    path.addRoundedRect(rect, rect.width() / 2, rect.height() / 2);
    drawPath(path);
  }

  using QPaintEngine::drawPolygon;
  void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
    QPainterPath path;
    path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    path.addPolygon(QList<QPointF>(points, points + count));
    if (mode != PolylineMode) {
      path.closeSubpath();
    }
    draw(path, mode == PolylineMode ? Qt::NoBrush : painter()->brush());
  }

  void drawTextItem(const QPointF& origin, const QTextItem& item) override {
    film().write(item.text(), item.font(), painter()->pen().color(),
                 painter()->combinedTransform().translate(origin.x(), origin.y()));
  }

  void drawImage(const QRectF& target, const QImage& image, const QRectF& part,
                 Qt::ImageConversionFlags /*flags*/) override {
    film().show(part == image.rect() ? image : image.copy(part.toAlignedRect()),
                painter()->testRenderHint(QPainter::SmoothPixmapTransform),
                painter()
                    ->combinedTransform()
                    .translate(target.x(), target.y())
                    .scale(target.width(), target.height()));
  }

  void drawPixmap(const QRectF& target, const QPixmap& pixmap, const QRectF& part) override {
    drawImage(target, pixmap.toImage(), part, {});
  }

private:
  Film& film() {
    film_.setOpacity(painter()->opacity());
    return film_;
  }

  void draw(const QPainterPath& path, const QBrush& brush) {
    if (brush.style() != Qt::NoBrush && !path.isEmpty()) {
      film().fill(path, brush.color(), painter()->combinedTransform());
    }
    if (painter()->pen().style() != Qt::NoPen && !path.isEmpty()) {
      film().stroke(path, painter()->pen(), painter()->combinedTransform());
    }
  }

  Film& film_;
};

} // namespace

FilmDevice::FilmDevice(Film& film, QSize size)
    : size_(size), engine_(std::make_unique<FilmEngine>(film)) {}

FilmDevice::~FilmDevice() = default;

int FilmDevice::metric(PaintDeviceMetric wanted) const {
  switch (wanted) {
  case PdmWidth:
    return size_.width();
  case PdmHeight:
    return size_.height();
  case PdmDepth:
    return 32;
  case PdmDevicePixelRatio:
    return 1;
  case PdmDevicePixelRatioScaled:
    return static_cast<int>(devicePixelRatioFScale());
  default:
    return 96; // Dots to the inch. Nothing that a slide paints depends on the others.
  }
}

} // namespace katascope
