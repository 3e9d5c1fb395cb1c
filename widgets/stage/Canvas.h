#pragma once

#include "widgets/stage/Fonts.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Scale.h"
#include "widgets/stage/TextLog.h"
#include "widgets/stage/Theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <map>
#include <tuple>

namespace katascope {

constexpr Qt::Alignment atLeft = Qt::AlignLeft | Qt::AlignVCenter;
constexpr Qt::Alignment atRight = Qt::AlignRight | Qt::AlignVCenter;

/// What to do with text that is too long for its box. It first shrinks, by up to two fifths.
enum class Overflow {
  Shrink, ///< One line. If it still does not fit, that is a fault, and the log says so.
  Wrap,   ///< The same over several lines.
  Elide,  ///< One line of users' text, which ends in "…" before it gets too small to read.
};

struct TextStyle {
  QColor colour;
  /// In pixels: see Scale::font().
  double size = 0;
  Face face = Face::Sans;
  bool bold = false;
  Qt::Alignment align = Qt::AlignCenter;
  Overflow overflow = Overflow::Shrink;
};

/// A painter with a theme and a scale, for the length of one frame.
///
/// It may paint a widget, an image, an SVG or a PDF, on any thread. So scenes use QImage and never
/// QPixmap, and do not rely on clipping, which QSvgGenerator drops.
class Canvas {
public:
  Canvas(QPainter& painter, const Theme& theme, Scale scale, TextLog* log = nullptr);

  QPainter& painter() const { return painter_; }
  const Theme& theme() const { return theme_; }
  const Scale& scale() const { return scale_; }
  double px(double designed) const { return scale_.px(designed); }
  double font(double designed) const { return scale_.font(designed); }

  /// True for SVG, PDF and HTML, where text must stay text and not go into a cached image.
  bool isVector() const;
  /// Device pixels per unit of the painter, for sizing cached images.
  double deviceScale() const;

  void box(const QRectF& rect, const QColor& fill, double radius);
  /// The ground of a group of things.
  void panel(const QRectF& rect);
  /// The band behind the row of a list that a step is about.
  void currentRow(const QRectF& band, bool isWrong = false);
  void outline(const QRectF& rect, const QColor& colour, double radius, double width);
  /// A column of the area, or on an upright slide a row.
  QRectF partOf(const QRectF& area, int index, int count, double gap) const;
  /// With round ends and joins.
  void polyline(const QPolygonF& points, const QColor& colour, double width);
  /// Along the line, with legs that reach down by `depth`, or up if that is negative.
  void bracket(const QLineF& line, double depth, const QColor& colour);
  /// Fades what has been painted here into the stage. Shapes that overlap then fade as one.
  void fadeOut(const QRectF& rect, double amount);

  /// Calls `paint()` at this opacity, or not at all at 0.
  template <typename Paint>
  void withOpacity(double opacity, Paint paint) {
    if (const double usual = painter_.opacity(); opacity > 0) {
      painter_.setOpacity(usual * opacity);
      paint();
      painter_.setOpacity(usual);
    }
  }

  /// Calls `paint(now)`. Early in a step that has changed it, `paint(before)` fades first, so
  /// that the two never overprint.
  template <typename Value, typename Paint>
  void crossFade(const Value& before, const Value& now, double fraction, Paint paint) {
    const double time = before == now ? 1 : fraction;
    withOpacity(1 - during(time, 0, 0.07), [&] { paint(before); });
    withOpacity(during(time, 0.07, 0.16), [&] { paint(now); });
  }

  /// These two are drawn, so they need no font. Each fills a square in the middle of the box.
  void tick(const QRectF& rect, const QColor& colour);
  void cross(const QRectF& rect, const QColor& colour);

  /// Draws plain text inside the box and returns where it went.
  QRectF text(const QRectF& rect, const QString& words, const TextStyle& style);
  double textWidth(const QString& words, const TextStyle& style);
  /// For text that a scene has painted by other means, such as a cached layer.
  void logText(const QString& words, const QRectF& bounds, double size, bool cutOff = false);

  void logSourceLine(std::string_view file, int number, const QRectF& bounds);
  void logTimer(const QRectF& bounds);
  void logLink(const QString& address, const QString& words, const QRectF& bounds);

private:
  struct Typeface {
    QFont font;
    QFontMetricsF metrics;
  };

  int smallestSize(const TextStyle& style) const;
  const Typeface& typeface(const TextStyle& style, int size, const QString& words);
  QRectF singleLine(const QRectF& rect, const QString& words, const TextStyle& style);
  QRectF paragraph(const QRectF& rect, const QString& words, const TextStyle& style);

  QPainter& painter_;
  const Theme& theme_;
  Scale scale_;
  TextLog* log_;
  QTransform toSlide_;
  std::map<std::tuple<Face, bool, int, bool>, Typeface> typefaces_;
};

} // namespace katascope
