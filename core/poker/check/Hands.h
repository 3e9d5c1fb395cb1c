#pragma once

#include "core/kata/Diagnostic.h"
#include "core/poker/Strength.h"

#include <vector>

namespace katascope::poker {

constexpr int handSize = 5;

using FiveCards = std::array<Card, handSize>;
/// A case: one hand to name, or Black's and White's to compare.
using Hands = std::vector<FiveCards>;

/// "2H 3D 5S 9C KD 2C 3H 4S 8C AH". Two hands may be labelled as in the dojo's text of the kata.
std::string lineOf(const Hands& hands, bool labelled);

/// Takes any spelling of one or two hands of five.
Result<Hands> handsIn(std::string_view line);

/// Whether no card comes twice.
bool fitsOneDeck(const Hands& hands);

/// Each hand from its lowest card to its highest.
Hands sortedByRank(Hands hands);

/// "Black", "White" or "Tie", from how Black's hand compares with White's.
std::string winnerFor(std::strong_ordering order);

} // namespace katascope::poker
