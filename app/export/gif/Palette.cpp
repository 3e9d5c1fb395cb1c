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

} // namespace

Palette choosePalette(std::span<const ColourUse> used, int most) {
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

} // namespace katascope
