#include "widgets/snail/SnailLayout.h"

#include "widgets/snail/ValueRow.h"
#include "widgets/stage/Motion.h"

#include <cmath>

namespace katascope::snail {
namespace {

constexpr double largestCell = 190;
constexpr double rimWidth = 33;

std::vector<Pane> panesIn(const QRectF& area, const Scale& scale, Size size, Method method) {
  const auto pane = [&](Method shown, const QRectF& rect) {
    const double heading = scale.px(method == Method::Both ? 50 : 36);
    return Pane{
        shown, {rect.topLeft(), QSizeF(rect.width(), heading)}, rect.adjusted(0, heading, 0, 0)};
  };
  if (method != Method::Both) {
    return {pane(method, area)};
  }
  // A long, low grid is larger with one method above the other.
  const double gap = scale.px(10);
  const bool stacked = size.columns > 4 * size.rows;
  const QSizeF half = stacked ? QSizeF(area.width(), (area.height() - gap) / 2)
                              : QSizeF((area.width() - gap) / 2, area.height());
  const QPointF second = area.bottomRight() - QPointF(half.width(), half.height());
  return {pane(Method::Walk, {area.topLeft(), half}), pane(Method::Rotate, {second, half})};
}

/// The shift nearest to `wanted` that leaves no room empty which the board could fill.
double shiftWithin(double wanted, double low, double high, double roomLow, double roomHigh) {
  if (high - low <= roomHigh - roomLow) {
    return std::clamp(0.0, roomLow - low, std::max(roomLow - low, roomHigh - high));
  }
  return std::clamp(wanted, roomHigh - high, std::max(roomHigh - high, roomLow - low));
}

} // namespace

SnailLayout::SnailLayout(const QRectF& area, const Scale& scale, Size size, int longestValue,
                         Method method)
    : scale_(scale), size_(size), panes_(panesIn(area, scale, size, method)) {
  // A grid that is held in by its width leaves height over, in which the result can wrap.
  const QRectF window = panes_.front().window;
  const bool stacked = panes_.back().window.top() > window.top();
  const int rows = method == Method::Walk ? size.rows : std::max(size.rows, size.columns);
  const double wanted = inside(window).width() * std::max(1, rows) / std::max(1, size.columns);
  const double spare = stacked ? 0 : std::max(0.0, inside(window).height() - wanted);
  const double result =
      ValueRow::heightFor(scale, {area.width(), spare}, size.cellCount(), longestValue);
  const QRectF used = area.adjusted(0, 0, 0, -result);
  result_ = {used.bottomLeft(), area.bottomRight()};
  panes_ = panesIn(used, scale, size, method);
}

QRectF SnailLayout::inside(const QRectF& window) const {
  return inset(window, std::min({scale_.px(rimWidth), window.width() / 4, window.height() / 4}));
}

QSizeF SnailLayout::pitchFor(double side) const {
  // Whole pixels keep small cells even.
  side = side >= 5 ? std::floor(side) : side;
  const double thinnest = std::min(scale_.px(8), 4.0);
  return {std::max(side, thinnest / std::max(1, size_.columns)),
          std::max(side, thinnest / std::max(1, size_.rows))};
}

GridGeometry SnailLayout::wholeGrid(const Pane& pane) const {
  GridGeometry board =
      GridGeometry::fitted({{}, size_}, inside(pane.window), scale_.px(largestCell));
  board.pitch = pitchFor(board.cellSide());
  board.window = pane.window;
  return board;
}

// The rows hang from where the whole grid's top is, and shrink where they would not fit.
GridGeometry SnailLayout::remainingRows(const Pane& pane, const Pose& pose) const {
  GridGeometry board = wholeGrid(pane);
  if (!pose.move) {
    return board;
  }
  const QRectF room = inside(pane.window);
  const double top = board.bounds().top();
  const int legs = pose.move->leg.number;
  const Spiral spiral(size_);
  const auto settled = [&](GridGeometry turned) {
    const QSizeF size = turned.bounds().size();
    const double shrink =
        std::min({1.0, room.width() / size.width(), room.height() / size.height()});
    turned.pitch *= shrink;
    const double half = size.height() * shrink / 2;
    turned.anchor.setY(std::min(top + half, room.bottom() - half));
    return turned;
  };
  const auto atRest = [&](int turns) {
    GridGeometry rest = board;
    rest.block = spiral.restAfter(turns);
    rest.pivot = extentOf(rest.block).center();
    rest.turns = turns;
    return rest;
  };
  if (pose.turn >= 1) {
    return settled(atRest(legs));
  }
  // They set out from where they lay under the row that has just been used up.
  const GridGeometry from = settled(atRest(legs - 1));
  GridGeometry turning = atRest(legs);
  turning.turns = pose.turns();
  turning = settled(turning);
  const double setOut = std::min(1.0, pose.turn * 2);
  turning.anchor = between(from.place(turning.pivot), turning.anchor, setOut);
  turning.pitch = turning.pitch.boundedTo(from.pitch + (board.pitch - from.pitch) * setOut);
  return turning;
}

GridGeometry SnailLayout::boardOf(const Pane& pane, const Pose& pose,
                                  const Viewpoint& viewpoint) const {
  GridGeometry board = pane.method == Method::Rotate ? remainingRows(pane, pose) : wholeGrid(pane);
  if (!viewpoint.isZoomed()) {
    return board;
  }
  board.pitch = pitchFor(board.cellSide() * std::min(viewpoint.zoom, closestZoom()));
  const QRectF all = board.bounds();
  const QPointF focus = viewpoint.follow
                            ? board.place(pose.head())
                            : all.topLeft() + QPointF(all.width() * viewpoint.focus.x(),
                                                      all.height() * viewpoint.focus.y());
  const QRectF room = inside(pane.window);
  const QPointF wanted = room.center() - focus;
  board.anchor += {shiftWithin(wanted.x(), all.left(), all.right(), room.left(), room.right()),
                   shiftWithin(wanted.y(), all.top(), all.bottom(), room.top(), room.bottom())};
  return board;
}

double SnailLayout::closestZoom() const {
  return std::max(1.0, scale_.px(largestCell) / wholeGrid(panes_.front()).cellSide());
}

} // namespace katascope::snail
