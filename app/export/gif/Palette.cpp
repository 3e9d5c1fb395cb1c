#include "app/export/gif/Palette.h"

#include <algorithm>
#include <limits>

namespace katascope {
namespace {

/// Pixels times squared distance. It lets a lone pixel on an edge be 18 levels out in each
/// channel, and no colour that covers 1,000 pixels be out at all.
constexpr std::int64_t unnoticed = 999;

int squaredDistance(QRgb a, QRgb b) {
  const int red = qRed(a) - qRed(b);
  const int green = qGreen(a) - qGreen(b);
  const int blue = qBlue(a) - qBlue(b);
  return red * red + green * green + blue * blue;
}

Palette pickGreedily(std::span<const ColourUse> used, int most) {
  Palette palette{{}, std::vector<std::uint8_t>(used.size())};
  std::vector<int> distances(used.size(), std::numeric_limits<int>::max());
  const ColourUse* next =
      used.empty() ? nullptr : &*std::ranges::max_element(used, {}, &ColourUse::pixels);
  while (next && std::ssize(palette.colours) < most) {
    const auto index = static_cast<std::uint8_t>(palette.colours.size());
    const QRgb added = palette.colours.emplace_back(std::exchange(next, nullptr)->colour);
    std::int64_t worst = unnoticed;
    for (std::size_t i = 0; i < used.size(); ++i) {
      if (const int distance = squaredDistance(used[i].colour, added); distance < distances[i]) {
        distances[i] = distance;
        palette.nearest[i] = index;
      }
      if (const auto error = std::int64_t{distances[i]} * used[i].pixels; error > worst) {
        worst = error;
        next = &used[i];
      }
    }
  }
  return palette;
}

/// Of 32 x 32 x 32 cubes of like colours.
int cubeOf(QRgb colour) {
  return (qRed(colour) >> 3 << 10) | (qGreen(colour) >> 3 << 5) | (qBlue(colour) >> 3);
}

} // namespace

Palette choosePalette(std::span<const ColourUse> used, int most) {
  constexpr std::size_t fewColours = 2000;
  if (used.size() <= fewColours) {
    return pickGreedily(used, most);
  }
  // Card art has tens of thousands of rare colours. Those in one cube are pooled under the most
  // used of them, which shortens every round of picking.
  std::vector<ColourUse> pools;
  std::vector<int> leaders;
  std::vector<int> poolOfCube(cubeOf(qRgb(255, 255, 255)) + 1, -1);
  std::vector<int> poolOfColour;
  for (const ColourUse& use : used) {
    int own = -1;
    int& pool = use.pixels > unnoticed ? own : poolOfCube[cubeOf(use.colour)];
    if (pool < 0) {
      pool = static_cast<int>(pools.size());
      pools.emplace_back();
      leaders.push_back(0);
    }
    if (use.pixels > leaders[pool]) {
      leaders[pool] = use.pixels;
      pools[pool].colour = use.colour;
    }
    pools[pool].pixels += use.pixels;
    poolOfColour.push_back(pool);
  }

  const Palette pooled = pickGreedily(pools, most);
  Palette palette{pooled.colours, {}};
  for (const int pool : poolOfColour) {
    palette.nearest.push_back(pooled.nearest[pool]);
  }
  return palette;
}

} // namespace katascope
