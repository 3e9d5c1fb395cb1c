#pragma once

#include <QRgb>

#include <cstdint>
#include <span>
#include <vector>

namespace katascope {

struct ColourUse {
  QRgb colour = 0;
  int pixels = 0;
};

struct Palette {
  std::vector<QRgb> colours;
  /// For each colour that was used, the index of the one that stands for it.
  std::vector<std::uint8_t> nearest;
};

/// Picks up to `most` (256 at most) of the colours used, each time the one whose absence would
/// show most. None is an average, so flat areas keep their exact colour and text needs no dither.
/// It stops early once what is left would not show, since a short palette compresses better.
Palette choosePalette(std::span<const ColourUse> used, int most);

} // namespace katascope
