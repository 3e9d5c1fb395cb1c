#include "widgets/diamond/TileGrid.h"

#include "widgets/stage/Rects.h"

namespace katascope {

TileGrid::TileGrid(const QRectF& area, int rows, int columns, const Scale& scale)
    : columns_(columns), pitch_(std::clamp(area.height() / rows, 0.01, scale.px(220))) {
  const double across = std::clamp(area.width() / columns, 0.01, pitch_);
  // In a narrow area a band stays higher than its columns are wide, for the sake of its letters.
  pitch_ = std::min(pitch_, across * (isBanded() ? 1.4 : 1));
  bounds_ = centredAt(area.center(), {across * columns, pitch_ * rows});
}

QRectF TileGrid::run(int row, int column, int count) const {
  const double across = bounds_.width() / columns_;
  return {bounds_.topLeft() + QPointF(column * across, row * pitch_),
          QSizeF(count * across, pitch_)};
}

QRectF TileGrid::tile(int row, int column) const {
  return inset(run(row, column, 1), isBanded() ? 0 : pitch_ * 0.05);
}

QRectF TileGrid::band(int row, int column, int count) const {
  return run(row, column, count).adjusted(0, pitch_ * 0.06, 0, -pitch_ * 0.06);
}

void TileGrid::paintGhost(Canvas& canvas, int row, QStringView text, int fromColumn) const {
  const Theme& theme = canvas.theme();
  const QColor faint = mix(theme.stage, theme.muted, 0.65);
  if (isBanded()) {
    canvas.painter().fillRect(band(row, fromColumn, columns_ - fromColumn),
                              mix(theme.stage, theme.muted, 0.1));
  }
  for (int column = fromColumn; column < columns_; ++column) {
    const bool isLetter = column < text.size() && text[column] != u' ';
    if (!isBanded()) {
      canvas.outline(inset(tile(row, column), 1),
                     isLetter ? faint : mix(theme.stage, theme.muted, 0.3), pitch_ * 0.14,
                     std::max(1.0, canvas.px(2)));
    }
    if (isLetter) {
      paintLetter(canvas, row, column, text[column], {Qt::transparent, faint, faint});
    }
  }
}

void TileGrid::paintSpaces(Canvas& canvas, int row, QStringView text) const {
  const Theme& theme = canvas.theme();
  const QColor ground = mix(theme.panel, theme.raised, 0.45);
  const int count = static_cast<int>(text.size());
  if (isBanded()) {
    canvas.painter().fillRect(band(row, 0, count), ground);
  }
  const double side = std::max(1.4, pitch_ * (isBanded() ? 0.13 : 0.1));
  for (int column = 0; column < count; ++column) {
    if (text[column] != u' ') {
      continue;
    }
    const QRectF dot = centredAt(tile(row, column).center(), {side, side});
    if (isBanded()) {
      canvas.painter().fillRect(dot, mix(ground, theme.muted, pitch_ < 14 ? 0.4 : 0.7));
    } else {
      canvas.box(tile(row, column), ground, pitch_ * 0.14);
      canvas.box(dot, theme.muted, side / 2);
    }
  }
}

void TileGrid::paintLetter(Canvas& canvas, int row, int column, QChar letter,
                           const LetterLook& look) const {
  const QRectF whole = tile(row, column);
  const QRectF place = centredAt(whole.center(), whole.size() * look.grown);
  TextStyle style{.colour = look.onFill,
                  .size = std::clamp(canvas.scale().smallestFont(),
                                     std::max(0.0, place.height()) * 0.62,
                                     std::max(0.0, place.height()) * 0.86),
                  .face = Face::Mono,
                  .bold = isBanded()};
  if (constexpr double smallestTile = 20; pitch_ < smallestTile) {
    // Its neighbours are spaces, so the capital can be about as high as the whole tile.
    style.colour = look.alone;
    style.size = place.height() * 1.42;
  } else if (look.fill.alpha() > 0) {
    canvas.box(place, look.fill, place.height() * (look.round ? 0.5 : 0.155));
  }
  if (style.size >= 1) {
    canvas.text(inset(place, -pitch_), letter, style);
  }
}

} // namespace katascope
