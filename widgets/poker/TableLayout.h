#pragma once

#include "core/poker/Deal.h"
#include "widgets/stage/Scale.h"

#include <QRectF>

namespace katascope {

/// How far a card that counts is raised, in card widths.
constexpr double cardLift = 0.13;

/// Where one hand, or the board, goes.
struct SeatPlace {
  QRectF frame;
  /// The name and the mark of a winner or loser. The note may share this line.
  QRectF heading;
  QRectF note;
  /// The first card, at rest.
  QRectF firstCard;
};

/// Arranges the hands in as many columns as give the largest cards. It is the same at every step.
struct TableLayout {
  std::vector<SeatPlace> seats;
  std::optional<SeatPlace> board;
  double textSize = 0;
  /// There is room for a category's name, but not for a full description.
  bool terse = false;

  static TableLayout of(const poker::Deal& deal, const QRectF& area, const Scale& scale);

  double cardWidth() const { return seats.front().firstCard.width(); }
};

} // namespace katascope
