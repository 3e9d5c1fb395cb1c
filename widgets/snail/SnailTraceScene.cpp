#include "widgets/snail/SnailTraceScene.h"

#include "core/snail/Description.h"
#include "core/snail/reader/Reader.h"
#include "widgets/snail/ValueRow.h"
#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

#include <ranges>

namespace katascope::snail {
namespace {

constexpr int mostMarks = 400;

std::optional<Cell> cellAt(const std::optional<trace::Position>& position) {
  return position ? std::optional(Cell{position->front(), position->back()}) : std::nullopt;
}

void paintDisc(Canvas& canvas, QPointF centre, double width, const QColor& colour) {
  canvas.box(centredAt(centre, {width, width}), colour, width / 2);
}

} // namespace

SnailTraceScene::SnailTraceScene(trace::SharedTrace trace)
    : trace_(std::move(trace)), grid_(readGrid(trace_->answer.input, Shape::Any).value().grid),
      spiral_(grid_.size()), isEverTaken_(grid_.cellCount()) {
  if (grid_.cellCount() > 0) {
    painter_.emplace(grid_);
  }
  for (Step step; step < trace_->closing(); step = step.next()) {
    for (const trace::Piece& piece : trace_->at(step).pieces) {
      const auto place = static_cast<int>(taken_.size());
      Taken taken{step, piece.text, cellAt(piece.cell)};
      taken.cell = taken.cell && grid_.contains(*taken.cell) ? taken.cell : std::nullopt;
      if (taken.cell) {
        taken.value = grid_.at(*taken.cell);
        taken.isAgain = isEverTaken_[grid_.size().indexOf(*taken.cell)];
        isEverTaken_[grid_.size().indexOf(*taken.cell)] = true;
      }
      const bool isWanted = place < grid_.cellCount();
      taken.isRight =
          trace_->isRight() || (isWanted && grid_.at(spiral_.cellAt(place)) == taken.value);
      agreed_ += agreed_ == place && isWanted && taken.cell == spiral_.cellAt(place) ? 1 : 0;
      taken_.push_back(std::move(taken));
    }
    if (trace_->at(step).grid) {
      reshapes_.push_back(step);
    }
    const auto cursor = cursorAt(step);
    leavesGrid_ = leavesGrid_ || (cursor && !grid_.contains(*cursor));
  }
}

int SnailTraceScene::countAfter(Step step) const {
  return static_cast<int>(std::ranges::upper_bound(taken_, step, {}, &Taken::step) -
                          taken_.begin());
}

std::optional<Cell> SnailTraceScene::cursorAt(Step step) const {
  return cellAt(
      trace_->at(trace_->hasAnswer() ? step : std::min(step, trace_->closing().previous())).cursor);
}

QString SnailTraceScene::describe(Step step) const {
  constexpr int mostTold = 40;
  const int count = countAfter(step);
  QStringList values(count > mostTold ? 1 : 0, QStringLiteral("…"));
  for (int place = std::max(0, count - mostTold); place < count; ++place) {
    values << briefly(taken_[place].value);
  }
  QString words =
      QString::fromStdString(wordsOf(grid_)) + u' ' +
      (count == 0 ? tr("No cell is taken yet.") : tr("Taken: %1.").arg(values.join(u", ")));
  if (const auto cursor = cursorAt(step)) {
    words += tr(" The cursor is at %1.").arg(QString::fromStdString(wordsOf(*cursor)));
  }
  return words;
}

QString SnailTraceScene::deedAt(Step step) const {
  const int first = countBefore(step);
  const int count = countAfter(step) - first;
  if (count == 0) {
    return trace_->at(step).grid ? tr("changes the grid") : QString();
  }
  QStringList values;
  for (const Taken& taken : std::span(taken_).subspan(first, std::min(count, 6))) {
    values << briefly(taken.value, 10);
  }
  const QString listed =
      values.join(u", ") +
      (count > values.size() ? tr(" and %1 more").arg(count - values.size()) : QString());
  return (count == 1 && taken_[first].isAgain ? tr("takes %1 again") : tr("takes %1")).arg(listed);
}

QString SnailTraceScene::faultAt(Step step) const {
  if (const auto cursor = cursorAt(step);
      cursor && !grid_.contains(*cursor) && step == trace_->astray) {
    return tr("%1 is off the grid.").arg(QString::fromStdString(toText(*cursor)));
  }
  for (int place = countBefore(step); step == trace_->astray && place < countAfter(step); ++place) {
    if (taken_[place].isRight) {
      continue;
    }
    if (place >= grid_.cellCount()) {
      return tr("The spiral has ended.");
    }
    const QString next = briefly(grid_.at(spiral_.cellAt(place)), 10);
    return place == 0 ? tr("The spiral starts with %1.").arg(next)
                      : tr("After %1 the spiral goes to %2.")
                            .arg(briefly(taken_[place - 1].value, 10), next);
  }
  return {};
}

KataScene::Needs SnailTraceScene::needs(const Scale& scale, QSizeF /*body*/) const {
  return {1, scale.font(28) * 2};
}

SnailTraceScene::Boards SnailTraceScene::boardsIn(QRectF area, const Scale& scale) const {
  QRectF standing;
  if (!reshapes_.empty()) {
    standing = area.adjusted(area.width() * 0.64, 0, 0, 0);
    area.setRight(standing.left() - scale.px(16));
  }
  const double cell = std::min(area.width() / (grid_.size().columns + 1.2),
                               area.height() / (grid_.size().rows + 1.2));
  return {GridGeometry::fitted(grid_.block(), inset(area, leavesGrid_ ? cell * 0.6 : scale.px(8)),
                               scale.px(190)),
          standing};
}

std::optional<Step> SnailTraceScene::stepAt(QPointF point, const PictureArea& area,
                                            const Scale& scale, Step shown) const {
  const auto cell = painter_ ? boardsIn(area.main, scale).grid.cellAt(point) : std::nullopt;
  // A cell that is taken twice leads to each of its steps in turn.
  auto found =
      std::ranges::find(taken_.begin() + countAfter(shown), taken_.end(), cell, &Taken::cell);
  found = found == taken_.end() ? std::ranges::find(taken_, cell, &Taken::cell) : found;
  return cell && found != taken_.end() ? std::optional(found->step) : std::nullopt;
}

void SnailTraceScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  const double shown =
      std::lerp(countBefore(moment.step), countAfter(moment.step), eased(moment.fraction));
  if (painter_) {
    const Boards boards = boardsIn(area.main, canvas.scale());
    paintGrid(canvas, boards.grid, moment, shown);
    if (!reshapes_.empty()) {
      paintStanding(canvas, boards.standing, moment.step);
    }
  } else {
    canvas.text(area.main, tr("The empty grid"),
                {.colour = canvas.theme().muted, .size = canvas.font(40)});
  }
  paintAnswer(canvas, area.foot, moment.step, shown);
}

void SnailTraceScene::paintGrid(Canvas& canvas, const GridGeometry& board, Moment moment,
                                double shown) const {
  const Theme& theme = canvas.theme();
  const int count = static_cast<int>(shown);
  const int onSpiral = std::min(count, agreed_);
  const double width = std::max(painter_.value().trailWidth(canvas, board), canvas.px(10));
  GridPainter::Inks inks;
  painter_.value().paintCells(canvas, board, onSpiral);
  paintStrayPath(canvas, board, count, inks);
  const int head = static_cast<int>(std::ceil(shown)) - 1;
  if (const auto to = head >= 0 ? taken_[head].cell : std::nullopt;
      to && moment.step < trace_->closing()) {
    const Cell from = head > 0 ? taken_[head - 1].cell.value_or(*to) : *to;
    const bool isRight = taken_[head].isRight;
    const QPointF centre = board.place(between(middleOf(from), middleOf(*to), shown - head));
    if (head < agreed_) {
      paintTrail(canvas, board.place(middleOf(from)), centre, width);
    }
    paintDisc(canvas, centre, width * 1.12, isRight ? theme.now : theme.bad);
    inks[shown - head > 0.5 ? *to : from] = isRight ? theme.onNow : theme.stage;
  }
  painter_.value().paintLabels(canvas, board, onSpiral, inks);
  const bool isOver = trace_->answered && moment.step >= trace_->answered && moment.atRest();
  if (isOver &&
      std::ranges::all_of(taken_, [](const Taken& one) { return one.cell.has_value(); })) {
    paintMissed(canvas, board);
  }
  if (moment.step == trace_->astray && moment.atRest() && onSpiral < grid_.cellCount() &&
      count > onSpiral) {
    paintCorrectness(canvas, markOf(canvas, board, middleOf(spiral_.cellAt(onSpiral))),
                     Correctness::Right);
  }
  paintCursor(canvas, board, moment);
}

// From where it leaves the spiral, the path is a thin line, and a cell that it takes again has a
// ring.
void SnailTraceScene::paintStrayPath(Canvas& canvas, const GridGeometry& board, int count,
                                     GridPainter::Inks& inks) const {
  const Theme& theme = canvas.theme();
  const double width = painter_.value().trailWidth(canvas, board);
  const auto strays =
      std::views::iota(std::min(count, std::max(agreed_, count - mostMarks)), count);
  for (const int place : strays) {
    const auto from = place > 0 ? taken_[place - 1].cell : std::nullopt;
    if (const auto to = taken_[place].cell; from && to) {
      canvas.polyline({board.place(middleOf(*from)), board.place(middleOf(*to))},
                      taken_[place].isRight ? theme.done : mix(theme.stage, theme.bad, 0.6),
                      width * 0.22);
    }
  }
  for (const int place : strays) {
    if (const Taken& taken = taken_[place]; taken.cell) {
      const QPointF centre = board.place(middleOf(*taken.cell));
      paintDisc(canvas, centre, width, taken.isRight ? theme.done : theme.bad);
      if (taken.isAgain) {
        canvas.outline(centredAt(centre, {width * 1.35, width * 1.35}), theme.bad, width,
                       width * 0.06);
      }
      inks[*taken.cell] = taken.isRight ? theme.onDone : theme.stage;
    }
  }
}

void SnailTraceScene::paintMissed(Canvas& canvas, const GridGeometry& board) const {
  constexpr int dashes = 10;
  int marks = 0;
  grid_.block().forEachCell([&](Cell cell) {
    if (isEverTaken_[grid_.size().indexOf(cell)] || ++marks > mostMarks) {
      return;
    }
    const double radius = board.cellSide() * 0.38;
    for (int dash = 0; dash < dashes; ++dash) {
      const auto at = [&](double part) {
        return board.place(middleOf(cell)) +
               QLineF::fromPolar(radius, (dash + part) * 360 / dashes).p2();
      };
      canvas.polyline({at(0), at(0.25), at(0.5)}, canvas.theme().bad, std::max(1.5, radius * 0.09));
    }
  });
}

void SnailTraceScene::paintCursor(Canvas& canvas, const GridGeometry& board, Moment moment) const {
  const auto now = cursorAt(moment.step);
  if (!now) {
    return;
  }
  // Off the grid it stands just beyond the edge, however far it has gone.
  const auto middle = [&](Cell cell) {
    return QPointF(std::clamp(cell.column + 0.5, -0.3, grid_.size().columns + 0.3),
                   std::clamp(cell.row + 0.5, -0.3, grid_.size().rows + 0.3));
  };
  const bool isOff = !grid_.contains(*now);
  const QRectF tile = markOf(canvas, board,
                             between(middle(cursorAt(moment.step.previous()).value_or(*now)),
                                     middle(*now), eased(moment.fraction)));
  const QRectF mark = centredAt(tile.center(), tile.size() * (isOff ? 0.5 : 1));
  const bool isFault = isOff && trace_->astray && moment.step >= trace_->astray;
  paintRing(canvas, mark, isFault ? canvas.theme().bad : canvas.theme().nowText);
  if (isFault) {
    canvas.cross(inset(mark, mark.width() * 0.25), canvas.theme().bad);
  }
}

void SnailTraceScene::paintStanding(Canvas& canvas, QRectF area, Step step) const {
  const auto after = std::ranges::upper_bound(reshapes_, step);
  Rows rows;
  if (after != reshapes_.begin()) {
    rows = trace_->at(*std::prev(after)).grid.value_or(Rows());
  } else if (grid_.cellCount() <= mostMarks) {
    rows = grid_.rows();
  }
  const int side = std::max(grid_.size().rows, grid_.size().columns);
  const double title = canvas.font(28) * 1.6;
  const double pitch =
      std::min({area.width() / side, (area.height() - title) / side, canvas.px(100)});
  area = centredAt(area.center(), {area.width(), title + pitch * side});
  canvas.text(takeTop(area, title),
              rows.empty() && after != reshapes_.begin() ? tr("Nothing is left")
                                                         : tr("As it stands"),
              {.colour = canvas.theme().muted, .size = canvas.font(28), .align = atLeft});
  const double size =
      std::min(pitch * 0.55, pitch * 0.8 / (monoAdvance * painter_.value().longestValue()));
  for (int row = 0; row < std::min<std::ptrdiff_t>(side, std::ssize(rows)); ++row) {
    for (int column = 0; column < std::min<std::ptrdiff_t>(side, std::ssize(rows[row])); ++column) {
      const QRectF tile = inset(
          {area.topLeft() + QPointF(column, row) * pitch, QSizeF(pitch, pitch)}, pitch * 0.04);
      paintTile(canvas, tile,
                trace_->at(step).grid ? canvas.theme().nowTint : canvas.theme().raised);
      if (size >= 8) {
        paintValue(canvas, tile, rows[row][column], size, canvas.theme().text);
      }
    }
  }
}

void SnailTraceScene::paintAnswer(Canvas& canvas, const QRectF& area, Step step,
                                  double shown) const {
  const Theme& theme = canvas.theme();
  const int count = static_cast<int>(shown);
  const ValueRow row(canvas, area, std::max(grid_.cellCount(), static_cast<int>(taken_.size())),
                     painter_ ? painter_.value().longestValue() : 1, shown);
  row.paintTitle(canvas, tr("Answer"));
  for (int place = row.first(); place < row.end(); ++place) {
    if (place >= count) {
      if (place < grid_.cellCount()) {
        row.paintEmpty(canvas, place);
      }
    } else if (const Taken& taken = taken_[place]; !taken.isRight) {
      row.paintFilled(canvas, place, taken.value, theme.bad, theme.stage);
    } else {
      row.paintFilled(canvas, place, taken.value, taken.step == step ? theme.now : theme.done,
                      taken.step == step ? theme.onNow : theme.onDone);
    }
  }
}

} // namespace katascope::snail
