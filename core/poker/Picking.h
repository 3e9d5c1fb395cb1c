#pragma once

#include "core/kata/Diagnostic.h"
#include "core/poker/reader/DealStream.h"

namespace katascope::poker {

/// Where a picked card goes: a seat, the seat after the last for a new hand, or the board.
struct Target {
  /// None is the board.
  std::optional<int> seat;

  bool operator==(const Target&) const = default;
};

/// Takes the card back if it is dealt, and else gives it to the target. A hand that loses its last
/// card goes. With a player a line, the players share cards, so only the target's are taken back.
/// Refuses an eighth card and a 24th hand. The deal may have no hands, before and after.
Result<Deal> withCardToggled(Deal deal, Card card, Target target, Layout layout);

/// Text that the reader takes back as this deal, under this layout.
std::string textOf(const Deal& deal, Layout layout);

} // namespace katascope::poker
