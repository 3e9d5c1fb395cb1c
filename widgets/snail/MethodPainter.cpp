#include "widgets/snail/MethodPainter.h"

#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Motion.h"

#include <cmath>
#include <numbers>

namespace katascope::snail {
namespace {

/// How far outside the grid the marks reach. The layout leaves this much room.
double reachOf(const Canvas& canvas, const GridGeometry& board) {
  return std::clamp(board.cellSide() * 0.4, canvas.px(24), canvas.px(32));
}

// Where cells are too small for a trail, the last lap is drawn as a line.
void paintLastLap(Canvas& canvas, const GridGeometry& board, const Spiral& spiral,
                  const Pose& pose) {
  const QRectF shown = extentOf(board.visible());
  const double half = std::max(1.0, canvas.px(1.5));
  QPointF to = pose.head();
  for (int back = 0; back < 4 && back <= pose.move->leg.number; ++back) {
    const Leg leg = spiral.leg(pose.move->leg.number - back);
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
  const double size = std::max(head.width() * 0.15, canvas.px(6));
  // It slides round the tile's corner.
  const double edge = head.width() / 2 / std::max(std::abs(forward.x()), std::abs(forward.y()));
  const QPointF base = head.center() + forward * std::min(edge - 1, head.width() * 0.64);
  paintPointer(canvas, base, forward, size, canvas.theme().now);
}

/// Returns the text colours of the two cells that the head lies on.
GridPainter::Inks paintHead(Canvas& canvas, const GridPainter& grid, const GridGeometry& board,
                            const Pose& pose) {
  const Theme& theme = canvas.theme();
  const Cell behind = ahead(pose.move->cell, pose.move->leg.heading, -1);
  const QRectF head = markOf(canvas, board, pose.head());
  if (board.block.contains(behind)) {
    if (grid.showsTiles(board)) {
      // The trail's end is tucked under the head.
      const QPointF tucked =
          pose.head() - directionOf(pose.move->leg.heading) * std::min(0.3, pose.glide);
      paintTile(canvas, board.tileOf(behind) | board.tileAt(tucked), theme.done);
      paintWayInto(canvas, board, pose.move->cell, pose.move->leg.heading, wayOnTrail(theme));
    }
    paintTile(canvas, head, theme.now);
  } else {
    paintTile(canvas, markOf(canvas, board, middleOf(pose.move->cell)),
              faded(theme.now, pose.glide));
  }
  const bool arrived = pose.glide > 0.5;
  return {{behind, arrived ? theme.onDone : theme.onNow},
          {pose.move->cell, arrived ? theme.onNow : theme.text}};
}

void paintRefusal(Canvas& canvas, const GridGeometry& board, const Turn& turn) {
  const Theme& theme = canvas.theme();
  const QPointF direction = directionOf(turn.from);
  const QPointF border = board.place(middleOf(turn.refused) - direction / 2);
  const double reach = reachOf(canvas, board);
  const QPointF half =
      QPointF(direction.y(), direction.x()) * std::max(board.cellSide() * 0.4, reach / 2);
  if (turn.cause == Turn::Cause::Seen && board.cellSide() > reach) {
    paintRing(canvas, board.tileOf(turn.refused), theme.bad);
    paintBadge(canvas, border, std::min(reach * 0.45, board.cellSide() * 0.2), Correctness::Wrong);
    return;
  }
  const QPointF wall = border + direction * reach * 0.06;
  canvas.polyline({wall - half, wall + half}, theme.bad, reach * 0.14);
  paintBadge(canvas, border + direction * reach * 0.62, reach * 0.38, Correctness::Wrong);
}

void paintStart(Canvas& canvas, const GridGeometry& board, double opacity) {
  const double reach = reachOf(canvas, board);
  const QPointF edge = board.place({0, 0.5});
  paintArrow(canvas, edge - QPointF(reach * 0.9, 0), edge - QPointF(reach * 0.15, 0), reach * 0.13,
             faded(canvas.theme().nowText, opacity));
}

void paintTopRowBracket(Canvas& canvas, const GridGeometry& board, const Block& row,
                        double opacity) {
  const Block shown = row.within(board.visible());
  if (!shown.isEmpty() && opacity > 0) {
    const QRectF cells = board.transform().mapRect(extentOf(shown));
    const double low = cells.top() - canvas.px(5);
    const double high = low - canvas.px(9);
    const double in = std::min(board.gap(), cells.width() / 4);
    canvas.polyline({{cells.left() + in, low},
                     {cells.left() + in, high},
                     {cells.right() - in, high},
                     {cells.right() - in, low}},
                    faded(canvas.theme().nowText, opacity), canvas.px(3));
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
  const bool finished = pose.before + 1 == grid.grid().cellCount() && pose.flight >= 1;
  if (!finished && (pose.before > 0 || pose.glide >= 1)) {
    paintNose(canvas, markOf(canvas, board, pose.head()), pose.turns());
  }
  grid.paintLabels(canvas, board, pose.before, inks);
  if (pose.move->turn) {
    canvas.painter().setOpacity(pose.look);
    paintRefusal(canvas, board, *pose.move->turn);
    canvas.painter().setOpacity(1);
  }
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

} // namespace katascope::snail
