#include "widgets/diamond/GapMarks.h"

#include "core/diamond/Formulas.h"
#include "widgets/stage/Motion.h"

#include <ranges>

namespace katascope {
namespace {

struct GapMark {
  QRectF gap;
  QString formula;
  QColor colour;
  QRectF label{};
};

double labelHeight(const Scale& scale) {
  return scale.font(24) * 1.7;
}

double stemHeight(const Scale& scale) {
  return scale.px(20);
}

/// Each label stands under its gap, or as near as its neighbour and the area's sides allow.
void spread(std::vector<GapMark>& marks, const QRectF& area, double spacing) {
  double left = area.left();
  for (GapMark& mark : marks) {
    mark.label.moveLeft(std::max(mark.label.left(), left));
    left = mark.label.right() + spacing;
  }
  double right = area.right();
  for (GapMark& mark : std::views::reverse(marks)) {
    mark.label.moveRight(std::min(mark.label.right(), right));
    right = mark.label.left() - spacing;
  }
}

} // namespace

double gapMarksHeight(const Scale& scale) {
  return stemHeight(scale) + labelHeight(scale);
}

QRectF paintGapMarks(Canvas& canvas, const QRectF& area, const TileGrid& grid,
                     const diamond::Floor& floor, int width) {
  const Theme& theme = canvas.theme();
  std::vector<GapMark> marks{{grid.run(floor.row, 0, floor.outer),
                              QString::fromStdString("outer = " + outerFormula(floor)),
                              theme.good}};
  if (floor.inner) {
    marks.push_back({grid.run(floor.row, floor.outer + 1, *floor.inner),
                     QString::fromStdString("inner = " + innerFormula(floor, width)),
                     theme.nowText});
  }

  TextStyle style{.size = canvas.font(24)};
  const double foot = grid.row(floor.row).bottom();
  const double height = labelHeight(canvas.scale());
  for (GapMark& mark : marks) {
    const double wanted = canvas.textWidth(mark.formula, style) + style.size;
    mark.label =
        centredAt({mark.gap.center().x(), foot + stemHeight(canvas.scale()) + height / 2},
                  {std::min(wanted, area.width() * (&mark == marks.data() ? 0.4 : 0.58)), height});
  }
  spread(marks, area, canvas.px(12));

  QRectF taken;
  const double stroke = std::max(1.5, canvas.px(3));
  for (const GapMark& mark : marks) {
    const double margin = std::min(mark.gap.width() / 2, grid.pitch() * 0.06);
    const QRectF bracket(mark.gap.left() + margin, foot - canvas.px(5),
                         mark.gap.width() - 2 * margin, canvas.px(11));
    const double x = bracket.center().x();
    const QRectF reach = mark.label.adjusted(height / 4, 0, -height / 4, 0);
    canvas.polyline(
        {bracket.topLeft(), bracket.bottomLeft(), bracket.bottomRight(), bracket.topRight()},
        mark.colour, stroke);
    canvas.polyline(
        {{x, bracket.bottom()}, {std::max(reach.left(), std::min(x, reach.right())), reach.top()}},
        mark.colour, stroke);
    canvas.box(mark.label, theme.stage, height / 4);
    canvas.outline(mark.label, mark.colour, height / 4, stroke * 0.7);
    style.colour = mark.colour;
    canvas.text(mark.label, mark.formula, style);
    taken |= mark.label;
  }
  return taken;
}

} // namespace katascope
