#pragma once

#include "core/poker/Deal.h"
#include "widgets/poker/table/CardArt.h"

namespace katascope {

/// Where one hand, or the board, goes.
struct SeatPlace {
  QRectF frame;
  /// The name, the ranked hand and the mark of a winner.
  QRectF heading;
  /// The first card, at rest.
  QRectF firstCard;
};

/// Arranges the hands so as to give the largest cards. It is the same at every step.
struct TableLayout {
  std::vector<SeatPlace> seats;
  std::optional<SeatPlace> board;
  double textSize = 0;
  double headlineSize = 0;
  /// A few hands have brackets under their cards. Many have a panel each, and fewer words.
  bool hasBrackets = false;
  /// Each hand's copies of the board lie straight under it.
  bool liesUnderBoard = false;

  static TableLayout of(const poker::Deal& deal, const QRectF& area, const Scale& scale);
  double cardWidth() const { return seats.front().firstCard.width(); }
};

} // namespace katascope
