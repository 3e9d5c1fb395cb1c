#include "widgets/stage/raster/FastText.h"

#include "widgets/stage/Fonts.h"
#include "widgets/stage/Theme.h"
#include "widgets/stage/raster/Sketch.h"

#include <QCache>
#include <QGlyphRun>
#include <QPainterPath>
#include <QTextLayout>
#include <QThreadStorage>

namespace katascope {
namespace {

struct GlyphKey {
  QString face;
  double pixels;
  quint32 glyph;
  QRgb colour;

  bool operator==(const GlyphKey&) const = default;
};

std::size_t qHash(const GlyphKey& key, std::size_t seed) {
  return qHashMulti(seed, key.face, key.pixels, key.glyph, key.colour);
}

/// Its offset() is from the glyph's origin, in device pixels.
QImage glyphImage(const QRawFont& font, const GlyphKey& key, double scale) {
  constexpr qsizetype mostBytes = 16 << 20;
  static QThreadStorage<QCache<GlyphKey, QImage>> ofThread;
  auto& cache = ofThread.localData();
  cache.setMaxCost(mostBytes);
  if (const QImage* known = cache.object(key)) {
    return *known;
  }
  const QPainterPath shape = QTransform::fromScale(scale, scale).map(font.pathForGlyph(key.glyph));
  const QRect bounds = shape.controlPointRect().toAlignedRect().adjusted(0, 0, 1, 1);
  QImage image(bounds.size(), QImage::Format_ARGB32_Premultiplied);
  image.setOffset(bounds.topLeft());
  image.fill(Qt::transparent);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.translate(-bounds.topLeft());
  painter.fillPath(shape, QColor(key.colour));
  painter.end();
  cache.insert(key, new QImage(image), image.sizeInBytes());
  return image;
}

bool isRasterOfOutlines(const QPainter& painter, const QString& words) {
  // Beyond the arrows and signs lie emoji, which have no outline.
  const auto hasOutline = [](QChar c) { return c.unicode() < 0x2300; };
  return paintsPixels(painter) && std::ranges::all_of(words, hasOutline);
}

} // namespace

bool isLargeText(const QPainter& painter, const QString& words) {
  const QTransform& toDevice = painter.deviceTransform();
  const bool upright = toDevice.type() <= QTransform::TxScale && toDevice.m11() == toDevice.m22();
  return upright && painter.font().pixelSize() * toDevice.m11() >= 64 &&
         isRasterOfOutlines(painter, words) && !needsShaping(words);
}

void paintLargeText(QPainter& painter, const QRectF& box, const QString& words,
                    Qt::Alignment align) {
  QTextLayout layout(QString(words).replace(u'\n', QChar::LineSeparator), painter.font());
  layout.setTextOption(QTextOption(align));
  const double pitch = std::ceil(QFontMetricsF(painter.font()).lineSpacing());
  layout.beginLayout();
  for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
    line.setLineWidth(box.width());
    line.setPosition({0, line.lineNumber() * pitch});
  }
  layout.endLayout();

  const QTransform toDevice = painter.deviceTransform();
  const double scale = toDevice.m11();
  const QColor colour = painter.pen().color();
  painter.save();
  painter.setOpacity(painter.opacity() * colour.alphaF());
  painter.setWorldTransform(toDevice.inverted(), true);
  for (const QGlyphRun& run : layout.glyphRuns()) {
    const QRawFont font = run.rawFont();
    const QList<quint32> glyphs = run.glyphIndexes();
    const QList<QPointF> positions = run.positions();
    const QString face = font.familyName() + QString::number(painter.font().weight());
    for (qsizetype i = 0; i < glyphs.size(); ++i) {
      const QImage image =
          glyphImage(font, {face, font.pixelSize() * scale, glyphs[i], colour.rgb()}, scale);
      painter.drawImage(toDevice.map(box.topLeft() + positions[i]).toPoint() + image.offset(),
                        image);
    }
  }
  painter.restore();
}

void paintTextLine(QPainter& painter, QPointF baseline, const QString& words) {
  if (isLargeText(painter, words)) {
    const QFontMetricsF metrics(painter.font());
    const QSizeF room(metrics.horizontalAdvance(words) + metrics.height(), metrics.height());
    paintLargeText(painter, {baseline - QPointF(0, metrics.ascent()), room}, words, Qt::AlignLeft);
  } else if (painter.opacity() < 1 && isRasterOfOutlines(painter, words)) {
    // Under an opacity Qt hands each glyph to other threads. With a faded pen it does not.
    painter.save();
    painter.setPen(faded(painter.pen().color(), painter.opacity()));
    painter.setOpacity(1);
    painter.drawText(baseline, words);
    painter.restore();
  } else {
    painter.drawText(baseline, words);
  }
}

} // namespace katascope
