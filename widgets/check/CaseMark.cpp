#include "widgets/check/CaseMark.h"

#include "widgets/stage/Rects.h"

namespace katascope {

void paintCaseMark(Canvas& canvas, const QRectF& tile, std::optional<bool> passed) {
  const Theme& theme = canvas.theme();
  const double radius = tile.height() * 0.24;
  const QRectF sign = inset(tile, tile.height() * 0.22);
  if (!passed) {
    canvas.box(tile, theme.raised, radius);
  } else if (*passed) {
    canvas.box(tile, theme.good, radius);
    canvas.tick(sign, theme.stage);
  } else {
    canvas.box(tile, theme.bad, radius);
    canvas.cross(sign, theme.stage);
  }
}

} // namespace katascope
