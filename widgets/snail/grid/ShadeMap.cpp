#include "widgets/snail/grid/ShadeMap.h"

#include "widgets/snail/grid/GridGeometry.h"

namespace katascope::snail {
namespace {

constexpr int shadeCount = 64;
using Ramp = std::array<QRgb, shadeCount>;

Ramp rampBetween(const QColor& low, const QColor& high) {
  Ramp ramp{};
  for (int i = 0; i < shadeCount; ++i) {
    ramp[i] = mix(low, high, i / (shadeCount - 1.0)).rgb();
  }
  return ramp;
}

// Room to pan in, on whole strides so that the same cells are sampled each time.
Block withMargin(const Block& block, int stride) {
  const int rows = block.size.rows / 4 + stride;
  const int columns = block.size.columns / 4 + stride;
  const Cell from{(block.corner.row - rows) / stride * stride,
                  (block.corner.column - columns) / stride * stride};
  return Block::spanning(from, {block.end().row + rows, block.end().column + columns});
}

} // namespace

QRectF ShadeMap::Sheet::pixelsOf(const Block& part) const {
  const QRectF cells = extentOf(part).translated(-extentOf(block).topLeft());
  return {cells.topLeft() / stride, cells.size() / stride};
}

const ShadeMap::Sheet& ShadeMap::sheetFor(const Grid& grid, const Survey& survey,
                                          const Theme& theme, const Block& wanted, int stride) {
  for (const std::size_t index : {latest_, 1 - latest_}) {
    const Sheet& sheet = sheets_[index];
    if (sheet.stride == stride && sheet.theme == theme.id && wanted.within(sheet.block) == wanted) {
      latest_ = index;
      return sheet;
    }
  }
  const Block block = withMargin(wanted, stride).within(grid.block());
  const QSize size((block.size.columns + stride - 1) / stride,
                   (block.size.rows + stride - 1) / stride);
  latest_ = 1 - latest_;
  Sheet& sheet = sheets_[latest_];
  sheet = {block, stride, theme.id, {size, QImage::Format_RGB32}, {size, QImage::Format_RGB32}};

  // The two ramps stay well apart, so that "taken" is never mistaken for a high value.
  const Ramp waiting =
      rampBetween(mix(theme.raised, theme.stage, 0.25), mix(theme.raised, theme.muted, 0.3));
  const Ramp taken = rampBetween(theme.done, mix(theme.done, QColor(0x9CCBFF), 0.55));
  Grid::Scratch scratch;
  for (int y = 0; y < size.height(); ++y) {
    auto* const waitingLine = reinterpret_cast<QRgb*>(sheet.waiting.scanLine(y));
    auto* const takenLine = reinterpret_cast<QRgb*>(sheet.taken.scanLine(y));
    for (int x = 0; x < size.width(); ++x) {
      const Cell cell{block.corner.row + y * stride, block.corner.column + x * stride};
      const auto shade =
          static_cast<int>(survey.shadeOf(grid.at(cell, scratch)) * (shadeCount - 1));
      waitingLine[x] = waiting[shade];
      takenLine[x] = taken[shade];
    }
  }
  return sheet;
}

} // namespace katascope::snail
