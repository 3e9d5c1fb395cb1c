#include "widgets/diamond/GapMarks.h"

#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <QCoreApplication>

namespace katascope {
namespace {

struct GapWords {
  Q_DECLARE_TR_FUNCTIONS(GapMarks)
};

double bracketDepth(const Scale& scale) {
  return scale.px(16);
}

QRectF outerGapOf(const TileGrid& grid, const diamond::Floor& floor) {
  return grid.run(0, 0, floor.outer);
}

/// A tip's has no width.
QRectF innerGapOf(const TileGrid& grid, const diamond::Floor& floor) {
  return centredAt(grid.row(0).center(), grid.run(0, 0, floor.inner.value_or(0)).size());
}

QLineF lineAcross(const QRectF& gap, const TileGrid& grid, double y) {
  const double margin = std::min(gap.width() / 2, grid.pitch() * 0.06);
  return {gap.left() + margin, y, gap.right() - margin, y};
}

} // namespace

double gapMarksHeight(const Scale& scale) {
  return bracketDepth(scale) + scale.font(30) * 1.45;
}

void paintGapBrackets(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                      const diamond::Floor& from, const diamond::Floor& to, double glide,
                      const QRectF& row) {
  const auto bracket = [&](const auto gapOf, const QColor& colour) {
    const QRectF gap = between(gapOf(grid, from), gapOf(grid, to), glide);
    canvas.bracket(lineAcross(gap, grid, band.top() + bracketDepth(canvas.scale())), -canvas.px(12),
                   colour);
    if (gap.width() > 1) {
      canvas.outline({gap.left(), row.top(), gap.width(), row.height()}, colour,
                     grid.pitch() * 0.16, std::min(canvas.px(4), grid.pitch() * 0.12));
    }
  };
  bracket(outerGapOf, canvas.theme().good);
  canvas.withOpacity(std::lerp(from.isTip() ? 0 : 1, to.isTip() ? 0 : 1, glide),
                     [&] { bracket(innerGapOf, canvas.theme().nowText); });
}

void paintGapLabels(Canvas& canvas, const QRectF& band, const TileGrid& grid,
                    const diamond::Floor& floor) {
  const QRectF line = band.adjusted(0, bracketDepth(canvas.scale()), 0, -canvas.px(4));
  TextStyle style{.colour = canvas.theme().nowText, .size = canvas.font(30)};
  double right = line.right();
  if (floor.inner) {
    right = canvas.text(line, GapWords::tr("inner %1").arg(*floor.inner), style).left();
  }
  const QString outer = GapWords::tr("outer %1").arg(floor.outer);
  const QSizeF size(canvas.textWidth(outer, style) + style.size, line.height());
  const double x = std::min(outerGapOf(grid, floor).center().x(), right - size.width() / 2);
  style.colour = canvas.theme().good;
  canvas.text(centredAt({x, line.center().y()}, size), outer, style);
}

void paintWidthMark(Canvas& canvas, const QRectF& band, const TileGrid& grid, int width) {
  const double depth = bracketDepth(canvas.scale());
  canvas.bracket(lineAcross(grid.row(0), grid, band.top() + depth), -canvas.px(12),
                 canvas.theme().nowText);
  canvas.text(band.adjusted(0, depth, 0, 0), GapWords::tr("width %1").arg(width),
              {.colour = canvas.theme().nowText, .size = canvas.font(30)});
}

} // namespace katascope
