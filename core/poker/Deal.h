#pragma once

#include "core/poker/Contest.h"

#include <vector>

namespace katascope::poker {

struct Hand {
  std::string name;
  /// Without the board.
  Cards cards;
  /// A folded hand is not ranked.
  bool folded = false;
  /// Whether the name was given, rather than made up.
  bool labelled = false;

  bool operator==(const Hand&) const = default;
};

/// One to 23 hands, each of one to seven different cards with the board.
struct Deal {
  std::vector<Hand> hands;
  Cards board{};

  int size() const { return static_cast<int>(hands.size()); }
  /// The hand's own cards, then the board.
  Cards cardsAt(int seat) const;
  /// The hands that have not folded.
  Seats playing() const;
  bool operator==(const Deal&) const = default;
};

/// Names the hands that have no label: "Hand" alone, Black and White for two, else "Hand 3".
void nameHands(Deal& deal);

/// One line that the reader takes back as this deal.
std::string textOf(const Deal& deal);

/// Ranks the hands that are playing and plays the showdown. Those left in the contest have won.
Contest judge(const Deal& deal, AceLow aceLow = AceLow::Yes);

} // namespace katascope::poker
