#pragma once

#include "app/export/gif/Palette.h"

class QImage;

namespace katascope {

/// The pixels in which an image differs from the one before, as stretches of one colour.
struct Changes {
  struct Stretch {
    /// Counted row by row from the top left.
    int start = 0;
    int length = 0;
    /// An index into `colours`.
    int colour = 0;
  };

  std::vector<Stretch> stretches;
  std::vector<ColourUse> colours;

  /// Both are RGB32 and of one size. If `before` is null, every pixel has changed.
  static Changes between(const QImage& before, const QImage& after);
};

} // namespace katascope
