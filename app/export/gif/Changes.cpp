#include "app/export/gif/Changes.h"

#include <QHash>
#include <QImage>

#include <cstring>

namespace katascope {
namespace {

std::span<const QRgb> rowOf(const QImage& image, int y) {
  if (image.isNull()) {
    return {};
  }
  return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
          static_cast<std::size_t>(image.width())};
}

} // namespace

Changes Changes::between(const QImage& before, const QImage& after) {
  Changes changes;
  QHash<QRgb, int> indexes;
  const int width = after.width();
  for (int y = 0; y < after.height(); ++y) {
    const std::span old = rowOf(before, y);
    const std::span row = rowOf(after, y);
    // Most rows are the same, and are passed over quickly.
    if (!old.empty() && std::memcmp(old.data(), row.data(), row.size_bytes()) == 0) {
      continue;
    }
    const auto differs = [&](int x) { return old.empty() || old[x] != row[x]; };
    for (int x = 0; x < width;) {
      const int start = x++;
      if (!differs(start)) {
        continue;
      }
      while (x < width && row[x] == row[start] && differs(x)) {
        ++x;
      }
      auto found = indexes.constFind(row[start]);
      if (found == indexes.cend()) {
        found = indexes.insert(row[start], static_cast<int>(changes.colours.size()));
        changes.colours.push_back({row[start]});
      }
      changes.colours[*found].pixels += x - start;
      changes.stretches.push_back({y * width + start, x - start, *found});
    }
  }
  return changes;
}

} // namespace katascope
