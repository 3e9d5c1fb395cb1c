#include "app/slides/Images.h"

#include "app/files/Files.h"
#include "core/kata/Text.h"

#include <QBuffer>
#include <QCache>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include <mutex>

namespace katascope {
namespace {

constexpr QSize largestKept(2560, 1600);
constexpr qsizetype mostBytesKept = 1 << 20;

/// Null for any other kind.
const char* rasterKindOf(const QByteArray& bytes) {
  const char* jpeg = bytes.startsWith("\xFF\xD8\xFF") ? "jpeg" : nullptr;
  return bytes.startsWith("\x89PNG") ? "png" : jpeg;
}

/// QSvgRenderer would read any file that an image or a style sheet names.
QByteArray withoutReferences(const QByteArray& svg) {
  QByteArray clean;
  QXmlStreamWriter out(&clean);
  QXmlStreamReader in(svg);
  in.setNamespaceProcessing(false);
  while (!in.atEnd()) {
    in.readNext();
    if (in.isStartElement()) {
      out.writeStartElement(in.qualifiedName().toString());
      for (const QXmlStreamAttribute& attribute : in.attributes()) {
        QString value = attribute.value().toString();
        if (attribute.qualifiedName().endsWith(u"href") &&
            (in.qualifiedName().endsWith(u"mage") || !value.startsWith(u'#'))) {
          const QByteArray inner = QByteArray::fromBase64(value.section(u',', -1).toLatin1());
          value = QStringLiteral("data:;base64,") +
                  QLatin1StringView(rasterKindOf(inner) ? inner.toBase64() : "");
        }
        out.writeAttribute(attribute.qualifiedName().toString(), value);
      }
    } else if (in.isEndElement()) {
      out.writeEndElement();
    } else if (in.isCharacters()) {
      out.writeCharacters(in.text().toString());
    }
  }
  return in.hasError() ? QByteArray() : clean;
}

Result<QImage> decodeSvg(const QByteArray& bytes) {
  const QByteArray clean = withoutReferences(bytes);
  QSvgRenderer renderer;
  if (clean.isEmpty() || !renderer.load(clean) || renderer.defaultSize().isEmpty()) {
    return refuse("is not a PNG, a JPEG or an SVG.");
  }
  QImage image(renderer.defaultSize().scaled(largestKept, Qt::KeepAspectRatio).expandedTo({1, 1}),
               QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  renderer.render(&painter);
  painter.end();
  return image;
}

QImage withinLargest(const QImage& image) {
  const QSize fitted = image.size().scaled(largestKept, Qt::KeepAspectRatio).expandedTo({1, 1});
  return fitted.width() < image.width() || fitted.height() < image.height()
             ? image.scaled(fitted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
             : image;
}

/// One of two colours, as a QR code is, is enlarged with hard edges, so that it can still be
/// scanned.
QImage sharpened(const QImage& image) {
  const int times = largestKept.height() / std::max(image.width(), image.height());
  QSet<QRgb> colours;
  for (int at = 0; times > 1 && colours.size() <= 2 && at < image.width() * image.height(); ++at) {
    colours << image.pixel(at % image.width(), at / image.width());
  }
  return colours.size() == 2 ? image.scaled(image.size() * times) : image;
}

Result<QImage> decodeRaster(QByteArray bytes, const char* kind) {
  // Qt's own limit, in megabytes, would stop at 33 million pixels. One may take eight bytes.
  QImageReader::setAllocationLimit(mostImagePixels * 8 / 1'000'000);
  QBuffer buffer(&bytes);
  QImageReader reader(&buffer, kind);
  reader.setAutoTransform(true);
  if (qint64{reader.size().width()} * reader.size().height() > mostImagePixels) {
    return refuse("has more than " + std::to_string(mostImagePixels / 1'000'000) +
                  " million pixels.");
  }
  const QImage image = reader.read();
  return image.isNull() ? Result<QImage>(refuse("is damaged.")) : sharpened(withinLargest(image));
}

/// A slide that is being typed is built at every key.
Result<QImage> decodedOnce(const QByteArray& base64) {
  static std::mutex mutex;
  static QCache<QByteArray, Result<QImage>> known(12);
  const std::scoped_lock lock(mutex);
  if (!known.contains(base64)) {
    known.insert(base64, new Result<QImage>(decodeImage(QByteArray::fromBase64(base64))));
  }
  return *known.object(base64);
}

} // namespace

Result<QImage> decodeImage(const QByteArray& bytes) {
  const char* kind = rasterKindOf(bytes);
  return kind ? decodeRaster(bytes, kind) : decodeSvg(bytes);
}

bool isBeyondQt(const QByteArray& bytes) {
  static const QRegularExpression parts(QStringLiteral(
      R"(<(marker|filter|mask|clipPath|pattern|foreignObject)\b|(</tspan>|[^>\s])\s*<tspan[^>]*\sd?y=)"));
  return rasterKindOf(bytes) == nullptr && parts.match(QString::fromUtf8(bytes)).hasMatch();
}

Warnings giveImages(Markdown& markdown, const TextSpec& spec) {
  Warnings flaws;
  for (const QString& name : spec.images ? markdown.imageNames() : QStringList()) {
    const auto image = spec.images.value().contains(name)
                           ? decodedOnce(spec.images.value().at(name))
                           : refuse("is not in the talk, which loads nothing from outside.");
    if (image) {
      markdown.setImage(name, *image);
    } else {
      flaws.push_back({"The image " + quote(name.toStdString()) + ' ' + image.error().message});
    }
  }
  return flaws;
}

bool isImageFile(const QString& path) {
  const QByteArray ending = QFileInfo(path).suffix().toLower().toUtf8();
  return QByteArrayList{"png", "jpg", "jpeg", "svg", "gif", "bmp", "webp"}.contains(ending);
}

Result<ImageFile> importImage(const QString& path) {
  const auto refusal = [&](const std::string& cause) {
    return refuse(quote(QFileInfo(path).fileName().toStdString()) + ' ' + cause);
  };
  QFile file(path);
  if (!QFileInfo(path).isFile() || !file.open(QFile::ReadOnly)) {
    return refusal("cannot be read.");
  }
  const QByteArray bytes = file.read(qint64{64} << 20);
  const QByteArray kind = QImageReader::imageFormat(path);
  const bool isOtherRaster =
      rasterKindOf(bytes) == nullptr && !kind.isEmpty() && !kind.startsWith("svg");
  const auto image = isOtherRaster ? decodeRaster(bytes, kind.constData()) : decodeImage(bytes);
  if (!image) {
    return refusal(image.error().message);
  }
  const bool isKept = !isOtherRaster && bytes.size() <= mostBytesKept;
  return isKept ? ImageFile{QFileInfo(path).fileName(), bytes}
                : importImage(*image, QFileInfo(path).completeBaseName());
}

ImageFile importImage(const QImage& pasted, const QString& stem) {
  const QImage image = withinLargest(pasted).convertToFormat(QImage::Format_ARGB32);
  const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                         image.sizeInBytes() / sizeof(QRgb));
  const bool isOpaque =
      std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; });
  QBuffer png;
  image.save(&png, "png");
  if (png.size() <= mostBytesKept || !isOpaque) {
    return {stem + QStringLiteral(".png"), png.data()};
  }
  QBuffer jpeg;
  image.save(&jpeg, "jpeg", 85);
  return {stem + QStringLiteral(".jpg"), jpeg.data()};
}

} // namespace katascope
