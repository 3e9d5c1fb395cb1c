#pragma once

#include "widgets/stage/Canvas.h"

#include <optional>

namespace katascope {

/// Tiles for rows of characters, in which a space is as visible as a letter.
class TileGrid {
public:
  /// As large as fits, in the middle of the area.
  TileGrid(const QRectF& area, int rows, int columns, const Scale& scale);

  QRectF bounds() const { return bounds_; }
  /// From one row to the next.
  double pitch() const { return pitch_; }
  /// So many characters from this column on, with no gaps.
  QRectF run(int row, int column, int count) const;
  QRectF row(int row) const { return run(row, 0, columns_); }
  QRectF tile(int row, int column) const;

  /// The faint outline of a row that is still to come.
  void paintGhost(Canvas& canvas, int row, QStringView text, int fromColumn) const;
  /// Tiles with a dot for each space. Letters are left to paintLetter().
  void paintSpaces(Canvas& canvas, int row, QStringView text) const;

  struct LetterLook {
    QColor fill;
    QColor onFill;
    /// Where the tiles are too small to hold a letter, it stands alone in this colour.
    QColor alone;
    bool round = false;
    /// From 0, not there yet, to 1.
    double grown = 1;
  };
  void paintLetter(Canvas& canvas, int row, int column, QChar letter, const LetterLook& look) const;

private:
  /// Thousands of rounded tiles are slow to paint and busy to look at, so rows become bands.
  bool isBanded() const { return columns_ > 17; }
  QRectF band(int row, int column, int count) const;

  int columns_;
  double pitch_;
  QRectF bounds_;
};

} // namespace katascope
