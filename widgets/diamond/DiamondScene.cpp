#include "widgets/diamond/DiamondScene.h"

#include "core/diamond/Formulas.h"
#include "widgets/diamond/GapMarks.h"
#include "widgets/stage/Motion.h"

#include <cmath>

namespace katascope {
namespace {

double labelWidth(const Scale& scale) {
  return scale.font(26) * 3;
}

} // namespace

TileGrid DiamondScene::gridIn(const QRectF& area, const Scale& scale) const {
  const QRectF room =
      area.adjusted(labelWidth(scale), 0, -labelWidth(scale), -gapMarksHeight(scale));
  return {room, trace_.width(), trace_.width(), scale};
}

void DiamondScene::paint(Canvas& canvas, const QRectF& area, Moment moment) const {
  const TileGrid grid = gridIn(area, canvas.scale());
  const int current = moment.step.index - 1;
  const double arrived = during(moment.fraction, 0, 0.8);
  const bool onAFloor = current >= 0 && current < trace_.width();
  const std::optional<int> litRow = pointedRow_ || !onAFloor ? pointedRow_ : current;

  for (int row = 0; row < trace_.width(); ++row) {
    const double built = std::clamp(current - row + arrived, 0.0, 1.0);
    // The row before cools from "now" to "done" while this one is written.
    const double cooling =
        row == current - 1 && !pointedRow_ ? 1 - during(moment.fraction, 0, 0.4) : 0;
    paintRow(canvas, grid, row, row == pointedRow_ ? 1 : built, row == litRow ? 1 : cooling);
  }
  if (mirrors_) {
    paintMirrors(canvas, grid);
  }
  QRectF taken;
  if (litRow) {
    canvas.painter().save();
    canvas.painter().setOpacity(pointedRow_ ? 1 : during(moment.fraction, 0.4, 1));
    taken = paintGapMarks(canvas, area, grid, trace_.floorAt(*litRow), trace_.width());
    canvas.painter().restore();
  }
  paintLabels(canvas, grid, current + 1, litRow, taken);
}

// A row is written from left to right, as its string is.
void DiamondScene::paintRow(Canvas& canvas, const TileGrid& grid, int row, double built,
                            double lit) const {
  const Theme& theme = canvas.theme();
  const QString text = QString::fromStdString(trace_.rows()[row]);
  const double written = built * static_cast<double>(text.size());
  const int whole = static_cast<int>(written);
  if (built < 1) {
    grid.paintEmpty(canvas, row, whole);
  }
  grid.paintSpaces(canvas, row, QStringView(text).first(whole));
  for (int column = 0; column < written; ++column) {
    if (text[column] != u' ') {
      grid.paintLetter(canvas, row, column, text[column],
                       {.fill = mix(theme.done, theme.now, lit),
                        .onFill = lit > 0.5 ? theme.onNow : theme.onDone,
                        .alone = mix(theme.doneText, theme.nowText, lit),
                        .round = trace_.floorAt(row).isTip(),
                        .grown = eased(written - column)});
    }
  }
}

void DiamondScene::paintLabels(Canvas& canvas, const TileGrid& grid, int builtRows,
                               std::optional<int> litRow, const QRectF& taken) const {
  const double size = std::clamp(grid.pitch() * 0.6, canvas.font(20), canvas.font(26));
  // Where rows are lower than a label, only every fifth floor is named, and the one that is lit.
  const bool sparse = grid.pitch() < size;
  const double width = labelWidth(canvas.scale());
  for (int row = 0; row < trace_.width(); ++row) {
    const diamond::Floor floor = trace_.floorAt(row);
    const bool lit = row == litRow;
    const bool crowded = litRow && std::abs(row - *litRow) * grid.pitch() < size;
    if (!lit && (crowded || (sparse && floor.number % 5 != 0))) {
      continue;
    }
    const QRectF line = centredAt(grid.row(row).center(), {grid.bounds().width(), size});
    TextStyle style{.colour = lit ? canvas.theme().nowText : canvas.theme().muted,
                    .size = size,
                    .face = Face::Mono,
                    .bold = lit,
                    .align = Qt::AlignRight | Qt::AlignVCenter};
    const QRectF left(line.left() - width, line.top(), width - size * 0.6, size);
    if (lit || !left.intersects(taken)) {
      canvas.text(left, QString::fromStdString(floorName(floor)), style);
    }
    const QRectF right = left.translated(line.width() + width + size * 0.6, 0);
    if (lit || (row < builtRows && !sparse && !right.intersects(taken))) {
      style.face = Face::Sans;
      style.align = Qt::AlignLeft | Qt::AlignVCenter;
      canvas.text(right, floor.isTip() ? tr("tip") : tr("wall"), style);
    }
  }
}

void DiamondScene::paintMirrors(Canvas& canvas, const TileGrid& grid) {
  const QRectF bounds = grid.bounds();
  const QSizeF tile = grid.run(0, 0, 1).size();
  canvas.painter().setPen(QPen(canvas.theme().keywordText, canvas.px(3.5), Qt::DashLine));
  // The lines stop short of the four letters that they would cross.
  for (const QPointF reach : {QPointF(bounds.width() / 2 - tile.width(), 0),
                              QPointF(0, bounds.height() / 2 - tile.height())}) {
    if (reach.x() + reach.y() > 0) {
      canvas.painter().drawLine(bounds.center() - reach, bounds.center() + reach);
    }
  }
}

} // namespace katascope
