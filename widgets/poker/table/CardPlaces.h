#pragma once

#include "widgets/poker/table/Poses.h"
#include "widgets/poker/table/TableLayout.h"

namespace katascope {

/// A card on the table at one moment. The numbers run from 0 to 1.
struct PlacedCard {
  poker::Card card;
  /// At its full size, of which it has a share while it is on its arc.
  QRectF rect;
  double share = 1;
  double faceUp = 1;
  double opacity = 1;
  double marked = 0;
  double dimmed = 0;
  /// A hand's copy of one of the board's cards.
  bool isCopy = false;

  QRectF covered() const;
};

/// Every card on the table, the lowest first.
std::vector<PlacedCard> placeCards(const poker::Trace& trace, const TableLayout& layout,
                                   Moment moment);

/// How far a hand's rings and brackets have given way to this step's. They wait for cards that
/// move.
struct MarksFade {
  double before;
  double now;

  MarksFade(const HandPose& from, const HandPose& to, double fraction);
};

} // namespace katascope
