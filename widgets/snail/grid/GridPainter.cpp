#include "widgets/snail/grid/GridPainter.h"

#include "widgets/snail/grid/LabelBatch.h"
#include "widgets/snail/grid/Marks.h"
#include "widgets/stage/Rects.h"

#include <bit>
#include <cmath>

namespace katascope::snail {
namespace {

constexpr int mostTiles = 200;
/// In pixels. Lines between smaller cells would hide them.
constexpr double smallestRuledCell = 5;
/// A long value is cut short, so that it does not cost all the others their labels.
constexpr int fewestShown = 8;

QRectF rectOf(const GridGeometry& flat, const Block& block) {
  return flat.transform().mapRect(extentOf(block));
}

// Areas that share an edge then meet with no seam.
QRectF onWholePixels(const QRectF& rect) {
  return {QPointF(rect.topLeft().toPoint()), QPointF(rect.bottomRight().toPoint())};
}

/// The four sides of `outer` that lie round `inner`.
std::array<Block, 4> frameRound(const Block& inner, const Block& outer) {
  const auto [top, left] = inner.corner;
  const auto [bottom, right] = inner.end();
  const auto [rows, columns] = outer.size;
  return {{{{0, 0}, {top, columns}},
           {{bottom, 0}, {rows - bottom, columns}},
           {{top, 0}, {bottom - top, left}},
           {{top, right}, {bottom - top, columns - right}}}};
}

void paintRules(Canvas& canvas, const GridGeometry& flat, const Block& block) {
  const QRectF area = rectOf(flat, block);
  const double gap = flat.gap();
  for (int row = 1; row < block.size.rows; ++row) {
    const double y = area.top() + row * flat.pitch.height() - gap / 2;
    canvas.painter().fillRect(QRectF(area.left(), y, area.width(), gap), canvas.theme().stage);
  }
  for (int column = 1; column < block.size.columns; ++column) {
    const double x = area.left() + column * flat.pitch.width() - gap / 2;
    canvas.painter().fillRect(QRectF(x, area.top(), gap, area.height()), canvas.theme().stage);
  }
}

/// Where cells are too small to carry pointers, each side of the trail gets one arrow.
void paintWayRound(Canvas& canvas, const GridGeometry& flat, const std::array<Block, 4>& sides) {
  constexpr std::array headings{Heading::Right, Heading::Left, Heading::Up, Heading::Down};
  for (std::size_t i = 0; i < sides.size(); ++i) {
    const QRectF side = rectOf(flat, sides[i]);
    if (std::min(side.width(), side.height()) > canvas.px(48)) {
      const QPointF reach = directionOf(headings[i]) * canvas.px(22);
      paintArrow(canvas, side.center() - reach, side.center() + reach, canvas.px(8),
                 canvas.theme().onDone);
    }
  }
}

void paintImagePart(Canvas& canvas, const QRectF& target, const QImage& image, const QRectF& part) {
  if (canvas.isVector()) {
    // QSvgGenerator would draw the whole image, whatever part it was asked for.
    canvas.painter().drawImage(target, image.copy(part.toAlignedRect()));
  } else {
    canvas.painter().drawImage(target, image, part);
  }
}

} // namespace

GridPainter::GridPainter(Grid grid)
    : grid_(std::move(grid)), spiral_(grid_.size()), survey_(grid_) {}

bool GridPainter::showsTiles(const GridGeometry& board) const {
  // Judged by what the window could hold, so that the look holds still while the board moves.
  const double room = board.window.width() * board.window.height() / std::pow(board.cellSide(), 2);
  return board.cellSide() >= 14 && std::min<double>(room, grid_.cellCount()) <= mostTiles;
}

double GridPainter::labelSize(const Canvas& canvas, const GridGeometry& board) const {
  const double side = board.cellSide();
  const double tallest = std::clamp(canvas.scale().smallestFont(),
                                    side * (showsTiles(board) ? 0.38 : 0.54), side * 0.6);
  const auto sizeFor = [&](int characters) {
    return std::floor(std::min(tallest, side * 0.76 / (monoAdvance * characters)));
  };
  const double smallest = std::max(8.0, std::floor(canvas.px(11)));
  if (sizeFor(std::min(longestValue(), fewestShown)) < smallest) {
    return 0;
  }
  return std::max(sizeFor(longestValue()), std::min(sizeFor(fewestShown), canvas.font(20)));
}

double GridPainter::trailWidth(const Canvas& canvas, const GridGeometry& board) const {
  const double side = board.cellSide();
  const double label = labelSize(canvas, board) * monoAdvance * longestValue();
  return std::clamp(label + side * 0.12, side * 0.58, side * 0.82);
}

std::vector<Leg> GridPainter::legsTaken(const Block& shown, int taken) const {
  // No lap further out than the nearest edge of the block can touch it.
  const int firstLap =
      std::min({shown.corner.row, shown.corner.column, grid_.size().rows - shown.end().row,
                grid_.size().columns - shown.end().column});
  const int laps = std::max(shown.size.rows, shown.size.columns) + 1;
  const int end = std::min(spiral_.legCount(), 4 * (firstLap + laps));
  std::vector<Leg> legs;
  for (int number = 4 * firstLap; number < end; ++number) {
    Leg leg = spiral_.leg(number);
    if (leg.start >= taken) {
      break;
    }
    leg.length = std::min(leg.length, taken - leg.start);
    legs.push_back(leg);
  }
  return legs;
}

void GridPainter::paintCells(Canvas& canvas, const GridGeometry& board, int taken) const {
  const Block shown = board.visible();
  if (shown.isEmpty()) {
    return;
  }
  // The painter does the turning, so that what follows deals in upright rectangles.
  QPainter& painter = canvas.painter();
  painter.save();
  painter.translate(board.anchor.toPoint());
  painter.rotate(-90 * std::fmod(board.turns, 4));
  GridGeometry flat = board;
  flat.anchor = QTransform()
                    .rotate(90 * std::fmod(board.turns, 4))
                    .map(board.anchor - board.anchor.toPoint());
  flat.turns = 0;
  if (showsTiles(board)) {
    paintTiles(canvas, flat, shown, taken);
  } else {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform, false);
    paintAreas(canvas, flat, shown, taken);
  }
  painter.restore();
}

void GridPainter::paintTiles(Canvas& canvas, const GridGeometry& flat, const Block& shown,
                             int taken) const {
  const Theme& theme = canvas.theme();
  shown.forEachCell([&](Cell cell) {
    paintTile(canvas, flat.tileOf(cell),
              spiral_.placeOf(cell) < taken ? theme.panel : theme.raised);
  });
  const std::vector<Leg> legs = legsTaken(shown, taken);
  for (const Leg& leg : legs) {
    // From the corner that the leg before ended on.
    const Block run = Block::spanning(ahead(leg.first, leg.heading, -1), leg.last()).within(shown);
    if (!run.isEmpty()) {
      const QRectF centres = inset(rectOf(flat, run), flat.cellSide() / 2);
      paintTrail(canvas, centres.topLeft(), centres.bottomRight(), trailWidth(canvas, flat));
    }
  }
  for (const Leg& leg : legs) {
    leg.block().within(shown).forEachCell([&](Cell cell) {
      if (flat.block.contains(ahead(cell, leg.heading, -1))) {
        paintWayInto(canvas, flat, cell, leg.heading, wayOnTrail(theme));
      }
    });
  }
}

void GridPainter::paintAreas(Canvas& canvas, const GridGeometry& flat, const Block& shown,
                             int taken) const {
  const Theme& theme = canvas.theme();
  const ShadeMap::Sheet* sheet = nullptr;
  if (labelSize(canvas, flat) == 0) {
    const double cellsAcrossASample = std::max(2.0, canvas.px(2.5)) / flat.cellSide();
    // Powers of two, so that a board which shrinks as it turns seldom needs a new sheet.
    const auto stride =
        std::bit_ceil(static_cast<unsigned>(std::clamp(cellsAcrossASample, 1.0, 1e7)));
    sheet = &shades_.sheetFor(grid_, survey_, theme, shown, static_cast<int>(stride));
  }
  const auto fill = [&](const Block& block, bool isTaken) {
    const Block part = block.within(shown);
    if (sheet && !part.isEmpty()) {
      paintImagePart(canvas, onWholePixels(rectOf(flat, part)),
                     isTaken ? sheet->taken : sheet->waiting, sheet->pixelsOf(part));
    } else if (!part.isEmpty()) {
      canvas.painter().fillRect(onWholePixels(rectOf(flat, part)),
                                isTaken ? theme.done : theme.raised);
    }
  };

  // Whatever the step, the taken cells are a frame round the rest, and a part of one leg.
  Leg leg = spiral_.legAt(std::min(taken, grid_.cellCount() - 1));
  leg.length = taken - leg.start;
  const Block rest = spiral_.restAfter(leg.number);
  const bool ruled = flat.cellSide() >= smallestRuledCell;
  fill(rest, false);
  if (ruled) {
    paintRules(canvas, flat, rest.within(shown));
  }
  for (const Block& side : frameRound(rest, grid_.block())) {
    fill(side, true);
  }
  if (leg.length > 0) {
    fill(leg.block(), true);
  }
  if (ruled) {
    paintWalls(canvas, flat, shown, taken);
  }
  if (sheet != nullptr && shown == grid_.block()) {
    canvas.painter().setRenderHint(QPainter::Antialiasing);
    paintWayRound(canvas, flat, frameRound(rest, grid_.block()));
  }
}

// A line on the inner side of each leg, open where the path turns, leaves a spiral trail.
void GridPainter::paintWalls(Canvas& canvas, const GridGeometry& flat, const Block& shown,
                             int taken) const {
  const double half =
      std::max(1.0, std::round((flat.cellSide() - trailWidth(canvas, flat)) * 0.8)) / 2;
  for (Leg leg : legsTaken(shown, taken)) {
    leg.length = std::min(leg.length, spiral_.leg(leg.number).length - 1);
    const Block run = leg.length > 0 ? leg.block().within(shown) : Block{};
    if (!run.isEmpty()) {
      const QRectF cells = rectOf(flat, run);
      const QRectF inner = cells.translated(directionOf(clockwise(leg.heading)) * flat.cellSide());
      canvas.painter().fillRect(inset(cells, -half) & inset(inner, -half), canvas.theme().stage);
    }
  }
}

void GridPainter::paintLabels(Canvas& canvas, const GridGeometry& board, int taken,
                              const Inks& inks) const {
  const double size = labelSize(canvas, board);
  if (size == 0) {
    return;
  }
  const Theme& theme = canvas.theme();
  const QTransform toSlide = board.transform();
  const double side = board.cellSide() - board.gap();
  // SVG and PDF keep text as text.
  std::optional<LabelBatch> batch;
  if (!canvas.isVector() && !showsTiles(board)) {
    batch.emplace(size);
  }
  Grid::Scratch scratch;
  for (const bool isTaken : {false, true}) {
    const QColor colour = isTaken ? theme.onDone : theme.text;
    board.visible().forEachCell([&](Cell cell) {
      if ((spiral_.placeOf(cell) < taken) != isTaken) {
        return;
      }
      const std::string_view value = grid_.at(cell, scratch);
      const QPointF centre = toSlide.map(middleOf(cell));
      const auto ink = inks.find(cell);
      if (ink != inks.end() || !batch || !batch->add(value, centre, side)) {
        paintValue(canvas, centredAt(centre, {side, side}), value, size,
                   ink != inks.end() ? ink->second : colour);
      }
    });
    if (batch) {
      batch->flush(canvas, colour);
    }
  }
}

} // namespace katascope::snail
