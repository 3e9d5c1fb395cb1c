#include "app/export/html/FilmDevice.h"

#include "widgets/stage/raster/ShapeEngine.h"

namespace katascope {
namespace {

class FilmEngine final : public ShapeEngine {
public:
  explicit FilmEngine(Film& film) : film_(film) {}

  Type type() const override { return User; }

  void drawTextItem(const QPointF& origin, const QTextItem& item) override {
    // Out of its sentence, a bracket would forget which way it faces.
    const QString words = item.renderFlags().testFlag(QTextItem::RightToLeft)
                              ? u'\u200f' + item.text() + u'\u200f'
                              : item.text();
    film().write(words, item.font(), painter()->pen().color(),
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

  void drawShape(const QPainterPath& path, const QBrush& brush) override {
    if (brush.style() != Qt::NoBrush && !path.isEmpty()) {
      film().fill(path, brush.color(), painter()->combinedTransform());
    }
    if (painter()->pen().style() != Qt::NoPen && !path.isEmpty()) {
      film().stroke(path, painter()->pen(), painter()->combinedTransform());
    }
  }

private:
  Film& film() {
    film_.setOpacity(painter()->opacity());
    return film_;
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
