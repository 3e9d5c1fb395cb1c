#include "app/export/html/Film.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFontMetricsF>
#include <QGlyphRun>
#include <QPen>
#include <QTextLayout>

#include <cmath>

namespace katascope {
namespace {

constexpr double em = 1000;

std::string whole(double number) {
  return std::to_string(std::lround(number));
}

std::string cssOf(const QColor& colour) {
  const QString argb = colour.name(QColor::HexArgb);
  return (u'"' + argb.left(1) + argb.mid(3) + (colour.alpha() < 255 ? argb.mid(1, 2) : QString()) +
          u'"')
      .toStdString();
}

std::string matrixOf(const QTransform& transform, double scale) {
  if (transform.type() <= QTransform::TxTranslate && scale == 1) {
    return "[1,0,0,1]";
  }
  const auto rounded = [scale](double part) { return std::round(part * scale * 1000) / 1000; };
  return Json{rounded(transform.m11()), rounded(transform.m12()), rounded(transform.m21()),
              rounded(transform.m22())}
      .dump();
}

/// As a JSON string. Its points are whole, and each is given from the one before.
std::string svgOf(const QPainterPath& path, QPointF origin, double scale) {
  std::string svg = "\"";
  QPoint pen;
  QPoint start;
  for (int index = 0; index < path.elementCount(); ++index) {
    const QPainterPath::Element element = path.elementAt(index);
    const QPoint point = ((QPointF(element) - origin) * scale).toPoint();
    const bool isLast = index + 1 == path.elementCount();
    svg += std::string_view("mlc ").at(element.type);
    svg += whole(point.x() - pen.x()) + ' ' + whole(point.y() - pen.y());
    start = element.isMoveTo() ? point : start;
    if (isLast || (!element.isCurveTo() &&
                   path.elementAt(index + 1).type != QPainterPath::CurveToDataElement)) {
      pen = point;
      const bool ends = isLast || path.elementAt(index + 1).isMoveTo();
      svg += ends && point == start ? "z" : "";
    }
  }
  return svg + '"';
}

/// Nothing unless the path is a box, whose corners may be round.
std::optional<double> radiusOfBox(const QPainterPath& path) {
  const QRectF bounds = path.controlPointRect();
  const double radius = path.elementAt(0).y - bounds.top();
  QPainterPath box;
  box.addRoundedRect(bounds, radius, radius);
  bool isSame = box.elementCount() == path.elementCount();
  for (int index = 0; isSame && index < path.elementCount(); ++index) {
    isSame = (QPointF(box.elementAt(index)) - path.elementAt(index)).manhattanLength() < 0.01;
  }
  return isSame ? std::optional(radius) : std::nullopt;
}

std::string dataUrlOf(const QImage& image, const char* format, int quality = -1) {
  QBuffer bytes;
  image.save(&bytes, format, quality);
  return "data:image/" + std::string(format) + ";base64," + bytes.data().toBase64().toStdString();
}

/// A photograph or a court card is a JPEG, with a mask if it needs one.
Json sourcesOf(const QImage& image) {
  constexpr std::size_t smallEnough = 24'000;
  const std::string png = dataUrlOf(image, "png");
  const std::string jpeg = png.size() > smallEnough
                               ? dataUrlOf(image.convertToFormat(QImage::Format_ARGB32), "jpeg", 88)
                               : png;
  if (2 * jpeg.size() > png.size()) {
    return Json::array({png});
  }
  return image.hasAlphaChannel()
             ? Json::array({jpeg, dataUrlOf(image.convertToFormat(QImage::Format_Alpha8)
                                                .convertToFormat(QImage::Format_ARGB32),
                                            "png")})
             : Json::array({jpeg});
}

} // namespace

int FilmTable::indexOfText(std::string json) {
  const auto [entry, isNew] = indexes_.try_emplace(std::move(json), indexes_.size());
  if (isNew) {
    text_.append(entry->second > 0 ? "," : "").append(entry->first);
  }
  return entry->second;
}

void Film::fill(const QPainterPath& path, const QColor& colour, const QTransform& toPixels) {
  const auto [index, origin] = shapeOf(toPixels.map(path));
  place(R"(["fill",)" + whole(index) + ',' + cssOf(colour) +
            (path.fillRule() == Qt::WindingFill ? R"(,"nonzero"])" : R"(,"evenodd"])"),
        origin);
}

void Film::stroke(const QPainterPath& path, const QPen& pen, const QTransform& toPixels) {
  const auto [index, origin] = shapeOf(toPixels.map(path));
  const double scale = pen.isCosmetic() ? 1 : std::sqrt(std::abs(toPixels.determinant()));
  const double width =
      std::max(1.0, std::round((pen.widthF() > 0 ? pen.widthF() : 1) * scale * unit));
  std::string dashes;
  for (const double length : pen.dashPattern()) {
    dashes += (dashes.empty() ? "" : ",") + whole(length * width);
  }
  const char* cap = pen.capStyle() == Qt::RoundCap ? "round" : "square";
  const char* join = pen.joinStyle() == Qt::RoundJoin ? "round" : "miter";
  place(R"(["stroke",)" + whole(index) + ',' + cssOf(pen.color()) + ',' + whole(width) + ",\"" +
            (pen.capStyle() == Qt::FlatCap ? "butt" : cap) + "\",\"" +
            (pen.joinStyle() == Qt::BevelJoin ? "bevel" : join) + "\",[" + dashes + "]]",
        origin);
}

void Film::write(const QString& words, const QFont& font, const QColor& colour,
                 const QTransform& toPixels) {
  auto known = knownRuns_.find({font, words});
  if (known == knownRuns_.end()) {
    known = knownRuns_.insert({font, words}, runOf(words, font));
  }
  const std::string what = *known ? R"(["glyphs",)" + whole(**known) + ',' + cssOf(colour)
                                  : R"(["emoji",)" + Json(words.toStdString()).dump() + ',' +
                                        whole(font.pixelSize() * unit) + ',' +
                                        whole(QFontMetricsF(font).horizontalAdvance(words) * unit);
  place(what + ',' + matrixOf(toPixels, 1) + ']', toPixels.map(QPointF()));
}

void Film::show(const QImage& image, bool smoothly, const QTransform& toPixels) {
  place(R"(["image",)" + whole(imageOf(image)) + (smoothly ? ",true," : ",false,") +
            matrixOf(toPixels, unit) + ']',
        toPixels.map(QPointF()));
}

void Film::setOpacity(double opacity) {
  if (const int percent = qRound(opacity * 100); std::exchange(percent_, percent) != percent) {
    place(Json{"opacity", percent / 100.0}.dump(), QPointF(pen_) / unit);
  }
}

int Film::endFrame() {
  pen_ = {};
  percent_ = 100;
  return frames_.indexOf(std::exchange(stretches_, {}));
}

QStringList Film::credits() const {
  QStringList credits(notices_.begin(), notices_.end());
  const QStringList families(families_.begin(), families_.end());
  return credits << QCoreApplication::translate(
                        "Film", "The letters are drawn from these fonts: %1. Inter and JetBrains "
                                "Mono are under the SIL Open Font License 1.1.")
                        .arg(families.join(u", "));
}

std::string Film::members() const {
  return R"("unit":)" + whole(unit) + R"(,"paths":)" + paths_.json() + R"(,"runs":)" +
         runs_.json() + R"(,"images":)" + images_.json() + R"(,"marks":)" + marks_.json() +
         R"(,"strokes":)" + strokes_.json() + R"(,"frames":)" + frames_.json() + R"(,"texts":)" +
         texts_.json();
}

Film::Shape Film::shapeOf(const QPainterPath& inPixels) {
  if (const auto radius = radiusOfBox(inPixels)) {
    const QRectF box = inPixels.controlPointRect();
    return {paths_.indexOfText('[' + whole(box.width() * unit) + ',' + whole(box.height() * unit) +
                               ',' + whole(*radius * unit) + ']'),
            box.topLeft()};
  }
  const QPointF origin = inPixels.elementAt(0);
  return {paths_.indexOfText(svgOf(inPixels, origin, unit)), origin};
}

// A paint engine is told the words and the font, but not the glyphs, so they are laid out again.
std::optional<int> Film::runOf(const QString& words, const QFont& font) {
  QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
  option.setFlags(QTextOption::IncludeTrailingSpaces);
  QTextLayout layout(words, font);
  layout.setTextOption(option);
  layout.beginLayout();
  const QTextLine line = layout.createLine();
  layout.endLayout();
  const double scale = em / font.pixelSize();
  std::vector<long> run{long{font.pixelSize()} * unit};
  long x = 0;
  for (const QGlyphRun& glyphs : layout.glyphRuns()) {
    const QList<QPointF> positions = glyphs.positions();
    const QList<quint32> indexes = glyphs.glyphIndexes();
    for (qsizetype at = 0; at < indexes.size(); ++at) {
      if (const auto path = glyphOf(glyphs.rawFont(), indexes[at])) {
        const long next = std::lround(positions[at].x() * scale);
        run.insert(run.end(), {*path, next - std::exchange(x, next),
                               std::lround((positions[at].y() - line.ascent()) * scale)});
      }
    }
  }
  return run.size() > 1 || words.trimmed().isEmpty() ? std::optional(runs_.indexOf(run))
                                                     : std::nullopt;
}

std::optional<int> Film::glyphOf(const QRawFont& font, quint32 glyph) {
  const std::pair key(font.familyName() + font.styleName() + QString::number(font.weight()) +
                          QString::number(font.style()),
                      glyph);
  if (!knownGlyphs_.contains(key)) {
    QRawFont large = font;
    large.setPixelSize(em);
    const QPainterPath path = large.pathForGlyph(glyph);
    knownGlyphs_[key] =
        path.isEmpty() ? std::nullopt : std::optional(paths_.indexOfText(svgOf(path, {}, 1)));
    if (!path.isEmpty()) {
      families_.insert(font.familyName());
    }
  }
  return knownGlyphs_[key];
}

int Film::imageOf(const QImage& image) {
  if (!knownImages_.contains(image.cacheKey())) {
    const std::size_t pixels = qHashBits(image.constBits(), image.sizeInBytes(), image.width());
    if (!knownPixels_.contains(pixels)) {
      knownPixels_[pixels] = images_.indexOf(sourcesOf(image));
    }
    knownImages_[image.cacheKey()] = knownPixels_[pixels];
    if (const QString notice = image.text(QStringLiteral("Copyright")); !notice.isEmpty()) {
      notices_.insert(notice);
    }
  }
  return knownImages_[image.cacheKey()];
}

void Film::place(const std::string& mark, QPointF pixels) {
  const QPoint at = (pixels * unit).toPoint();
  const QPoint way = at - pen_;
  pen_ = at;
  const int stroke = strokes_.indexOfText('[' + whole(marks_.indexOfText(mark)) + ',' +
                                          whole(way.x()) + ',' + whole(way.y()) + ']');
  if (!stretches_.empty() && stretches_.end()[-2] + stretches_.back() == stroke) {
    ++stretches_.back();
  } else {
    stretches_.insert(stretches_.end(), {stroke, 1});
  }
}

} // namespace katascope
