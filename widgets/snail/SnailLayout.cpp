#include "widgets/snail/SnailLayout.h"

#include "widgets/stage/Motion.h"
#include "widgets/stage/Rects.h"

#include <cmath>

namespace katascope::snail {
namespace {

constexpr double largestCell = 240;
constexpr double rimWidth = 26;

std::vector<Pane> panesIn(const QRectF& area, const Scale& scale, Size size, Method method) {
  const auto pane = [&](Method shown, QRectF rect) {
    const double beside = scale.font(28) * 6.6;
    const double above = scale.font(28) * (method == Method::Both ? 1.8 : 1.3);
    const auto cellIn = [&](double width, double height) {
      return std::min(width / std::max(1, size.columns), height / std::max(1, size.rows));
    };
    if (method == Method::Both && rect.height() > beside &&
        cellIn(rect.width() - beside, rect.height()) >
            cellIn(rect.width(), rect.height() - above)) {
      const double top = rect.top() + scale.px(rimWidth);
      return Pane{shown, {rect.left(), top, beside, beside}, rect.adjusted(beside, 0, 0, 0)};
    }
    const QRectF heading = takeTop(rect, above);
    return Pane{shown, heading, rect};
  };
  if (method != Method::Both) {
    return {pane(method, area)};
  }
  // A long, low grid is larger with one method above the other.
  const bool stacked = size.columns > 4 * size.rows;
  const QSizeF half =
      stacked ? QSizeF(area.width(), area.height() / 2) : QSizeF(area.width() / 2, area.height());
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

SnailLayout::SnailLayout(const QRectF& area, const Scale& scale, Size size, Method method)
    : scale_(scale), size_(size), panes_(panesIn(area, scale, size, method)) {}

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
  if (!pose.move || pose.settle > 0) {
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
