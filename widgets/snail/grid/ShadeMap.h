#pragma once

#include "widgets/snail/Survey.h"
#include "widgets/stage/Theme.h"

#include <QImage>

namespace katascope::snail {

/// Values as colours, for cells too small for a label: one picture of the cells as they wait, and
/// one as they are once taken. A frame copies parts of the two, whatever the step.
class ShadeMap {
public:
  struct Sheet {
    Block block;
    /// A pixel stands for this many cells each way.
    int stride = 0;
    QString theme;
    QImage waiting;
    QImage taken;

    /// Where a part of the block lies in the pictures.
    QRectF pixelsOf(const Block& part) const;
  };

  /// The sheet covers `wanted`. It is made afresh only if none of the last few does.
  const Sheet& sheetFor(const Grid& grid, const Survey& survey, const Theme& theme,
                        const Block& wanted, int stride);

private:
  /// Two panes may look at different parts.
  std::array<Sheet, 2> sheets_;
  std::size_t latest_ = 0;
};

} // namespace katascope::snail
