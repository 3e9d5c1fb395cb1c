#include "widgets/stage/Canvas.h"

#include "widgets/stage/Rects.h"
#include "widgets/stage/raster/FastBox.h"
#include "widgets/stage/raster/FastText.h"
#include "widgets/stage/raster/Sketch.h"

#include <cmath>

namespace katascope {
namespace {

QRectF markSquare(const QRectF& rect) {
  const double side = std::min(rect.width(), rect.height());
  return centredAt(rect.center(), {side, side});
}

QPointF within(const QRectF& rect, double x, double y) {
  return rect.topLeft() + QPointF(rect.width() * x, rect.height() * y);
}

double alignedLeft(const QRectF& rect, double width, Qt::Alignment align) {
  if (align.testFlag(Qt::AlignHCenter)) {
    return rect.center().x() - width / 2;
  }
  return align.testFlag(Qt::AlignRight) ? rect.right() - width : rect.left();
}

double alignedMiddle(const QRectF& rect, double height, Qt::Alignment align) {
  if (align.testFlag(Qt::AlignTop)) {
    return rect.top() + height / 2;
  }
  return align.testFlag(Qt::AlignBottom) ? rect.bottom() - height / 2 : rect.center().y();
}

} // namespace

Canvas::Canvas(QPainter& painter, const Theme& theme, Scale scale, TextLog* log)
    : painter_(painter), theme_(theme), scale_(scale), log_(log),
      toSlide_(painter.worldTransform().inverted()) {
  painter_.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing |
                          QPainter::SmoothPixmapTransform);
  painter_.setLayoutDirection(Qt::LayoutDirectionAuto);
}

bool Canvas::isVector() const {
  return !paintsPixels(painter_);
}

double Canvas::deviceScale() const {
  return std::sqrt(std::abs(painter_.deviceTransform().determinant()));
}

void Canvas::box(const QRectF& rect, const QColor& fill, double radius) {
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(fill);
  paintRoundedBox(painter_, rect, radius);
}

void Canvas::panel(const QRectF& rect) {
  box(rect, theme_.panel, px(14));
}

void Canvas::currentRow(const QRectF& band, bool isWrong) {
  box(band, isWrong ? mix(theme_.panel, theme_.bad, 0.18) : theme_.nowTint, 0);
  box({band.topLeft(), QSizeF(px(7), band.height())}, isWrong ? theme_.bad : theme_.now, 0);
}

void Canvas::outline(const QRectF& rect, const QColor& colour, double radius, double width) {
  painter_.setPen(QPen(colour, width));
  painter_.setBrush(Qt::NoBrush);
  paintRoundedBox(painter_, rect, radius);
}

void Canvas::polyline(const QPolygonF& points, const QColor& colour, double width) {
  painter_.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  painter_.drawPolyline(points);
}

void Canvas::bracket(const QLineF& line, double depth, const QColor& colour) {
  const QPointF leg(0, depth);
  polyline({line.p1() + leg, line.p1(), line.p2(), line.p2() + leg}, colour, std::max(1.5, px(3)));
}

void Canvas::fadeOut(const QRectF& rect, double amount) {
  withOpacity(amount, [&] { painter_.fillRect(rect, theme_.stage); });
}

void Canvas::tick(const QRectF& rect, const QColor& colour) {
  const QRectF mark = markSquare(rect);
  polyline({within(mark, 0.1, 0.55), within(mark, 0.38, 0.82), within(mark, 0.9, 0.2)}, colour,
           mark.width() * 0.16);
}

void Canvas::cross(const QRectF& rect, const QColor& colour) {
  const QRectF mark = inset(markSquare(rect), markSquare(rect).width() * 0.2);
  polyline({mark.topLeft(), mark.bottomRight()}, colour, mark.width() * 0.25);
  polyline({mark.topRight(), mark.bottomLeft()}, colour, mark.width() * 0.25);
}

QRectF Canvas::text(const QRectF& rect, const QString& words, const TextStyle& style) {
  if (words.isEmpty()) {
    return {rect.center(), rect.center()};
  }
  painter_.setPen(style.colour);
  return style.overflow == Overflow::Wrap ? paragraph(rect, words, style)
                                          : singleLine(rect, words, style);
}

double Canvas::textWidth(const QString& words, const TextStyle& style) {
  return typeface(style, static_cast<int>(style.size), words).metrics.horizontalAdvance(words);
}

void Canvas::logText(const QString& words, const QRectF& bounds, double size, bool cutOff) {
  if (log_) {
    log_->entries.push_back(
        {words, (painter_.worldTransform() * toSlide_).mapRect(bounds), size, cutOff});
  }
}

QRectF Canvas::partOf(const QRectF& area, int index, int count, double gap) const {
  return scale_.isUpright() ? rowOf(area, index, count, gap) : columnOf(area, index, count, gap);
}

void Canvas::logSourceLine(std::string_view file, int number, const QRectF& bounds) {
  if (log_ != nullptr) {
    log_->sourceLines.push_back({std::string(file), number, bounds});
  }
}

void Canvas::logTimer(const QRectF& bounds) {
  if (log_ != nullptr) {
    log_->timer = bounds;
  }
}

void Canvas::logLink(const QString& address, const QString& words, const QRectF& bounds) {
  if (log_) {
    log_->links.push_back({address, words, (painter_.worldTransform() * toSlide_).mapRect(bounds)});
  }
}

int Canvas::smallestSize(const TextStyle& style) const {
  const bool staysReadable = (style.overflow == Overflow::Elide || scale_.isUpright()) &&
                             style.size >= scale_.smallestFont();
  return static_cast<int>(std::max(style.size * 0.6, staysReadable ? scale_.smallestFont() : 1));
}

const Canvas::Typeface& Canvas::typeface(const TextStyle& style, int size, const QString& words) {
  const bool shapes = needsShaping(words);
  const std::tuple key(style.face, style.bold, size, shapes);
  auto found = typefaces_.find(key);
  if (found == typefaces_.end()) {
    const QFont plain = fontOf(style.face, size, style.bold);
    const QFont created = shapes ? shaped(plain) : plain;
    found = typefaces_.emplace(key, Typeface{created, QFontMetricsF(created)}).first;
  }
  return found->second;
}

QRectF Canvas::singleLine(const QRectF& rect, const QString& words, const TextStyle& style) {
  const double room = rect.width() + 0.5;
  int size = std::max(1, static_cast<int>(std::min(style.size, rect.height())));
  double width = typeface(style, size, words).metrics.horizontalAdvance(words);
  while (width > room && size > smallestSize(style)) {
    size = std::clamp(static_cast<int>(size * room / width), smallestSize(style), size - 1);
    width = typeface(style, size, words).metrics.horizontalAdvance(words);
  }
  const auto& [face, metrics] = typeface(style, size, words);
  const bool tooLong = width > room;
  const QString shown = tooLong ? metrics.elidedText(words, Qt::ElideRight, room) : words;
  if (tooLong) {
    width = metrics.horizontalAdvance(shown);
  }
  // Centred on the capitals, since digits and letters in a tile have no descenders.
  const double height = metrics.capHeight();
  const QRectF bounds(alignedLeft(rect, width, style.align),
                      alignedMiddle(rect, size, style.align) - height / 2, width, height);
  painter_.setFont(face);
  paintTextLine(painter_, bounds.bottomLeft(), shown);
  logText(words, bounds, size, tooLong && style.overflow != Overflow::Elide);
  return bounds;
}

QRectF Canvas::paragraph(const QRectF& rect, const QString& words, const TextStyle& style) {
  const int flags = static_cast<int>(style.align) | Qt::TextWordWrap;
  int size = std::max(1, static_cast<int>(style.size));
  const auto measure = [&] {
    return typeface(style, size, words).metrics.boundingRect(rect, flags, words);
  };
  const auto fits = [&](const QRectF& used) { return inset(rect, -1).contains(used); };
  QRectF bounds = measure();
  while (!fits(bounds) && size > smallestSize(style)) {
    size = std::max(smallestSize(style), size - std::max(1, size / 16));
    bounds = measure();
  }
  painter_.setFont(typeface(style, size, words).font);
  if (fits(bounds) && isLargeText(painter_, words)) {
    paintLargeText(painter_, {rect.left(), bounds.top(), rect.width(), bounds.height()}, words,
                   style.align);
  } else {
    painter_.drawText(rect, fits(bounds) ? flags | Qt::TextDontClip : flags, words);
  }
  logText(words, bounds, size, !fits(bounds));
  return bounds;
}

} // namespace katascope
