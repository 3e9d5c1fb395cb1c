#include "widgets/snail/SnailScene.h"

#include "core/kata/Text.h"
#include "core/snail/Guessing.h"
#include "widgets/snail/MethodPainter.h"
#include "widgets/snail/ValueRow.h"
#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"
#include "widgets/stage/Words.h"

namespace katascope::snail {
SnailScene::SnailScene(Trace trace, Method method)
    : trace_(std::move(trace)), method_(method),
      grid_(std::make_shared<const GridPainter>(trace_.grid())) {}

SnailScene SnailScene::withLook(const Look& look) const {
  SnailScene scene = *this;
  scene.look_ = look;
  return scene;
}

SnailLayout SnailScene::layout(const QRectF& area, const Scale& scale) const {
  return {area, scale, trace_.grid().size(), method_};
}

KataScene::Needs SnailScene::needs(const Scale& scale, QSizeF /*body*/) const {
  const auto [rows, columns] = trace_.grid().size();
  return {std::max(1.05, 1.0 * columns / std::max(1, rows)), scale.px(56)};
}

void SnailScene::paint(Canvas& canvas, const PictureArea& area, Moment moment) const {
  const SnailLayout parts = layout(area.main, canvas.scale());
  const Pose pose(trace_, moment);
  for (const Pane& pane : parts.panes()) {
    paintHeading(canvas, pane, pose.glide < 0.5 ? moment.step.previous() : moment.step);
    canvas.painter().save();
    paintPane(canvas, parts, pane, moment);
    canvas.painter().restore();
  }
  const ValueRow row(canvas, area.foot, trace_.grid().cellCount(), grid_->longestValue(),
                     pose.before - 1 + pose.glide);
  row.paintTitle(canvas, tr("Result"));
  paintResult(canvas, row, pose);
  if (pose.flight > 0 && pose.flight < 1) {
    for (const Pane& pane : parts.panes()) {
      paintFlight(canvas, parts.boardOf(pane, pose, look_.viewpoint), row, pose);
    }
  }
}

void SnailScene::paintAsking(Canvas& canvas, const PictureArea& area, const Asking& asking) const {
  const SnailLayout parts = layout(area.main, canvas.scale());
  const Pose pose(trace_, {asking.question.step.previous()});
  for (const Pane& pane : parts.panes()) {
    const GridGeometry board = parts.boardOf(pane, pose, {});
    const auto mark = [&](const Guess& guess, Correctness correctness) {
      const Cell cell = cellGuessed(guess.at(0), trace_.grid().size());
      if (board.block.contains(cell)) {
        paintCorrectness(canvas, markOf(canvas, board, middleOf(cell)), correctness);
      } else {
        const QPointF border = between(pose.head(), middleOf(cell), 0.55);
        paintBadge(canvas, board.place(border), canvas.px(20), correctness);
      }
    };
    if (asking.mistake != nullptr) {
      mark(*asking.mistake, Correctness::Wrong);
    }
    if (asking.showsTruth) {
      mark(asking.question.truth, Correctness::Right);
    }
  }
}

std::optional<Guess> SnailScene::guessAt(QPointF point, const PictureArea& area, const Scale& scale,
                                         const Question& question) const {
  constexpr double smallestTarget = 12;
  const SnailLayout parts = layout(area.main, scale);
  const Pose pose(trace_, {question.step.previous()});
  for (const Pane& pane : parts.panes()) {
    const GridGeometry board = parts.boardOf(pane, pose, {});
    std::optional<Cell> cell = board.cellAt(point);
    if (board.cellSide() < smallestTarget && pane.window.contains(point)) {
      // No one can hit such a cell, so a click says which way the path goes.
      const QPointF way = board.transform().inverted().map(point) - pose.head();
      cell = ahead(pose.move.value().cell,
                   std::ranges::max({Heading::Right, Heading::Down, Heading::Left, Heading::Up}, {},
                                    [&](Heading heading) {
                                      return QPointF::dotProduct(way, directionOf(heading));
                                    }));
    }
    if (cell && *cell != pose.move.value().cell) {
      return Guess{guessOf(*cell, trace_.grid().size())};
    }
  }
  return std::nullopt;
}

void SnailScene::paintHeading(Canvas& canvas, const Pane& pane, Step step) const {
  const Theme& theme = canvas.theme();
  const bool walks = pane.method == Method::Walk;
  const auto move = trace_.at(step);
  const int turns = move ? move->leg.number : 0;
  const Touched touched = trace_.touchedBy(step);
  const std::int64_t count = walks ? touched.walk : touched.rotate;
  const QString title = walks ? tr("Walk") : tr("Rotate");
  const QString unit = count == 1 ? tr("cell touched") : tr("cells touched");
  TextStyle style{.colour = theme.text, .size = canvas.font(28), .bold = true, .align = atLeft};
  TextStyle quiet{.colour = theme.muted, .size = style.size, .align = atLeft};
  QRectF rest = pane.heading;
  if (pane.heading.right() <= pane.window.left()) {
    style.size = canvas.font(36);
    canvas.text(takeTop(rest, style.size * 1.6), title, style);
    style.colour = theme.doneText;
    canvas.text(takeTop(rest, style.size * 1.2), numberText(count), style);
    canvas.text(takeTop(rest, quiet.size * 1.5), unit, quiet);
  } else {
    QRectF line = takeTop(rest, style.size * 1.3);
    line.setLeft(canvas.text(line, title, style).right() + canvas.px(16));
    const QString work = numberText(count) + u' ' + unit;
    const QString both =
        (turns == 1 ? tr("1 turn · ") : tr("%1 turns · ").arg(numberText(turns))) + work;
    const bool fits = method_ != Method::Both && canvas.textWidth(both, quiet) <= line.width();
    canvas.text(line, fits ? both : work, quiet);
    rest.setRight(rest.right() - canvas.px(24));
  }
  if (method_ != Method::Both) {
    return;
  }
  // Both bars are to one scale, which the dearer method fills by the end.
  const std::int64_t most = std::max<std::int64_t>(1, trace_.touchedBy(trace_.lastStep()).rotate);
  const double height = canvas.px(8);
  QRectF bar = takeTop(rest, height);
  canvas.box(bar, theme.raised, height / 2);
  if (count > 0) {
    bar.setWidth(
        std::max(height, bar.width() * static_cast<double>(count) / static_cast<double>(most)));
    canvas.box(bar, theme.doneText, height / 2);
  }
}

void SnailScene::paintPane(Canvas& canvas, const SnailLayout& layout, const Pane& pane,
                           Moment moment) const {
  if (trace_.grid().cellCount() == 0) {
    canvas.text(pane.window, QStringLiteral("[[]]"),
                {.colour = canvas.theme().muted, .size = canvas.font(72), .face = Face::Mono});
    return;
  }
  // Only a window zooms, and a window can clip.
  if (look_.viewpoint.isZoomed()) {
    const double gutter = canvas.px(method_ == Method::Both ? 44 : 8);
    const QRectF clear = pane.window.adjusted(0, canvas.px(12), -gutter, -canvas.px(10));
    canvas.painter().setClipRect(clear.toRect(), Qt::IntersectClip);
  }
  const Pose pose(trace_, moment);
  const GridGeometry board = layout.boardOf(pane, pose, look_.viewpoint);
  if (pane.method == Method::Walk) {
    paintWalk(canvas, *grid_, board, pose);
  } else {
    paintRotating(canvas, layout, pane, moment);
  }
  if (look_.pointedAt && board.block.contains(*look_.pointedAt)) {
    paintRing(canvas, markOf(canvas, board, middleOf(*look_.pointedAt)), canvas.theme().text);
  }
}

void SnailScene::paintRotating(Canvas& canvas, const SnailLayout& layout, const Pane& pane,
                               Moment moment) const {
  const Pose pose(trace_, moment);
  const auto boardOf = [&](const Pose& at) { return layout.boardOf(pane, at, look_.viewpoint); };
  if (pose.settle > 0) {
    paintReturn(canvas, *grid_, boardOf, pose);
    return;
  }
  if (pose.move && pose.move->turn && pose.look < 1) {
    // The row that is used up fades where it lay, before the rest moves.
    const Pose last(trace_, {moment.step.previous()});
    GridGeometry spent = boardOf(last);
    spent.block = last.move.value().leg.block();
    paintRotation(canvas, *grid_, spent, last);
    canvas.fadeOut(pane.window, pose.look);
  }
  paintRotation(canvas, *grid_, boardOf(pose), pose);
}

void SnailScene::paintResult(Canvas& canvas, const ValueRow& row, const Pose& pose) const {
  const Theme& theme = canvas.theme();
  const int landed = pose.before + (pose.flight >= 1 ? 1 : 0);
  for (int place = row.first(); place < row.end(); ++place) {
    if (place >= landed) {
      row.paintEmpty(canvas, place);
      continue;
    }
    const bool latest = place == landed - 1 && (pose.flight >= 1 || pose.glide < 0.5);
    row.paintFilled(canvas, place, trace_.valueAt(Step(place + 1)), latest ? theme.now : theme.done,
                    latest ? theme.onNow : theme.onDone);
  }
}

void SnailScene::paintFlight(Canvas& canvas, const GridGeometry& board, const ValueRow& row,
                             const Pose& pose) const {
  const QRectF cell = markOf(canvas, board, middleOf(pose.move.value().cell));
  // It comes out from within the round head.
  const QRectF from = grid_->showsTiles(board) ? inset(cell, cell.width() * 0.22) : cell;
  if (!board.window.contains(from.center())) {
    return;
  }
  const Theme& theme = canvas.theme();
  // It takes the slot's size early, so that it hides little of the grid on its way.
  const QRectF to = row.slot(pose.before);
  const double resized = std::min(1.0, pose.flight * 3);
  const QRectF tile = centredAt(between(from.center(), to.center(), pose.flight),
                                between(from, to, resized).size());
  paintTile(canvas, inset(tile, -canvas.px(2) * resized), theme.stage);
  paintTile(canvas, tile, theme.now);
  paintValue(canvas, tile, trace_.grid().at(pose.move.value().cell),
             std::lerp(grid_->labelSize(canvas, board), row.textSize(), resized), theme.onNow);
}

} // namespace katascope::snail
