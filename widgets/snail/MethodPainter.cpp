#include "widgets/snail/MethodPainter.h"

#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <cmath>
#include <numbers>

namespace katascope::snail {
namespace {

/// How far outside the grid the marks reach. The layout leaves this much room.
double reachOf(const Canvas& canvas) {
  return canvas.px(26);
}

QRectF headAt(const Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
              QPointF point) {
  const double side = grid.trailWidth(canvas, board) + board.cellSide() * 0.12;
  return grid.showsTiles(board) ? centredAt(board.place(point), {side, side})
                                : markOf(canvas, board, point);
}

void paintHeadShape(Canvas& canvas, const QRectF& head, bool round) {
  canvas.box(head, canvas.theme().now, head.width() * (round ? 0.5 : 0.14));
}

// Where cells are too small for a trail, the last lap is drawn as a line.
void paintLastLap(Canvas& canvas, const GridGeometry& board, const Spiral& spiral,
                  const Pose& pose) {
  const QRectF shown = extentOf(board.visible());
  const double half = std::max(1.0, canvas.px(1.5));
  QPointF to = pose.head();
  for (int back = 0; back < 4 && back <= pose.move.value().leg.number; ++back) {
    const Leg leg = spiral.leg(pose.move.value().leg.number - back);
    const QPointF from = middleOf(ahead(leg.first, leg.heading, -1));
    const QRectF run = inset(QRectF(from, to).normalized(), -0.5) & shown;
    if (!run.isEmpty()) {
      canvas.painter().fillRect(inset(board.transform().mapRect(inset(run, 0.5)), -half),
                                faded(canvas.theme().now, 1 - 0.22 * back));
    }
    to = from;
  }
}

void paintNose(Canvas& canvas, const QRectF& head, double turns) {
  const double angle = std::fmod(turns, 4) * std::numbers::pi / 2;
  const QPointF forward(std::cos(angle), std::sin(angle));
  const double size = std::max(head.width() * 0.17, canvas.px(7));
  const QPointF base = head.center() + forward * head.width() * 0.46;
  paintPointer(canvas, base, forward, size, canvas.theme().now);
}

/// Returns the text colours of the two cells that the head lies on.
GridPainter::Inks paintHead(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
                            const Pose& pose) {
  const Theme& theme = canvas.theme();
  const Cell behind = ahead(pose.move.value().cell, pose.move.value().leg.heading, -1);
  const bool round = grid.showsTiles(board);
  if (board.block.contains(behind)) {
    if (round) {
      paintTrail(canvas, board.place(middleOf(behind)), board.place(pose.head()),
                 grid.trailWidth(canvas, board));
      canvas.withOpacity(pose.glide, [&] {
        paintWayInto(canvas, board, pose.move->cell, pose.move->leg.heading, wayOnTrail(theme));
      });
    }
    paintHeadShape(canvas, headAt(canvas, grid, board, pose.head()), round);
  } else {
    canvas.withOpacity(pose.glide, [&] {
      paintHeadShape(canvas, headAt(canvas, grid, board, middleOf(pose.move->cell)), round);
    });
  }
  const bool arrived = pose.glide > 0.5;
  return {{behind, arrived ? theme.onDone : theme.onNow},
          {pose.move.value().cell, arrived ? theme.onNow : theme.text}};
}

void paintRefusal(Canvas& canvas, const GridGeometry& board, const Turn& turn) {
  const Theme& theme = canvas.theme();
  const QPointF direction = directionOf(turn.from);
  const QPointF border = board.place(middleOf(turn.refused) - direction / 2);
  const double reach = reachOf(canvas);
  const QPointF half =
      QPointF(direction.y(), direction.x()) * std::max(board.cellSide() * 0.4, reach / 2);
  if (turn.cause == Turn::Cause::Seen && board.cellSide() > reach) {
    paintRing(canvas, board.tileOf(turn.refused), theme.bad);
    paintBadge(canvas, border, std::min(reach * 0.6, board.cellSide() * 0.2), Correctness::Wrong);
    return;
  }
  const QPointF wall = border + direction * reach * 0.06;
  canvas.polyline({wall - half, wall + half}, theme.bad, reach * 0.14);
  paintBadge(canvas, border + direction * reach * 0.62, reach * 0.38, Correctness::Wrong);
}

void paintStart(Canvas& canvas, const GridGeometry& board, double opacity) {
  const double reach = reachOf(canvas);
  const QPointF edge = board.place({0, 0.5});
  paintArrow(canvas, edge - QPointF(reach * 0.9, 0), edge - QPointF(reach * 0.15, 0), reach * 0.13,
             faded(canvas.theme().nowText, opacity));
}

void paintTopRowBracket(Canvas& canvas, const GridGeometry& board, const Block& row,
                        double opacity) {
  const Block shown = row.within(board.visible());
  if (!shown.isEmpty() && opacity > 0) {
    const QRectF cells = board.transform().mapRect(extentOf(shown));
    const double y = cells.top() - canvas.px(14);
    const double in = std::min(board.gap(), cells.width() / 4);
    canvas.bracket({cells.left() + in, y, cells.right() - in, y}, canvas.px(10),
                   faded(canvas.theme().nowText, opacity));
  }
}

} // namespace

void paintWalk(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
               const Pose& pose) {
  grid.paintCells(canvas, board, pose.before);
  if (pose.before == 0) {
    paintStart(canvas, board, 1 - pose.glide);
  }
  if (!pose.move) {
    grid.paintLabels(canvas, board);
    return;
  }
  if (board.cellSide() < canvas.px(14)) {
    paintLastLap(canvas, board, Spiral(grid.grid().size()), pose);
  }
  const GridPainter::Inks inks = paintHead(canvas, grid, board, pose);
  const double underWay = 1 - during(pose.settle, 0, 0.4);
  canvas.withOpacity(pose.before > 0 || pose.glide >= 1 ? underWay : 0, [&] {
    paintNose(canvas, headAt(canvas, grid, board, pose.head()), pose.turns());
  });
  grid.paintLabels(canvas, board, pose.before, inks);
  canvas.withOpacity(pose.look * underWay, [&] { paintRefusal(canvas, board, *pose.move->turn); });
}

void paintRotation(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
                   const Pose& pose) {
  grid.paintCells(canvas, board, pose.before);
  const Leg top = pose.move ? pose.move->leg : Spiral(grid.grid().size()).leg(0);
  paintTopRowBracket(canvas, board, top.block(), pose.move && pose.move->turn ? pose.glide : 1);
  GridPainter::Inks inks;
  if (pose.move) {
    inks = paintHead(canvas, grid, board, pose);
  }
  grid.paintLabels(canvas, board, pose.before, inks);
}

void paintReturn(Canvas& canvas, const GridPainter& grid,
                 const std::function<GridGeometry(const Pose&)>& geometryAt, const Pose& pose) {
  Pose taken = pose;
  taken.settle = 0;
  const GridGeometry rest = geometryAt(taken);
  const GridGeometry whole = geometryAt(pose);
  if (pose.settle < 0.25) {
    paintRotation(canvas, grid, rest, taken);
  } else {
    paintWalk(canvas, grid, whole, pose);
  }
  if (pose.settle < 1) {
    canvas.fadeOut(whole.window, during(pose.settle, 0, 0.25) - during(pose.settle, 0.6, 1));
    const QRectF head =
        between(headAt(canvas, grid, rest, pose.head()), headAt(canvas, grid, whole, pose.head()),
                during(pose.settle, 0.2, 0.6));
    paintHeadShape(canvas, head, grid.showsTiles(whole));
    if (const double size = grid.labelSize(canvas, whole); size > 0) {
      paintValue(canvas, head, grid.grid().at(pose.move.value().cell), size, canvas.theme().onNow);
    }
  }
}

} // namespace katascope::snail
