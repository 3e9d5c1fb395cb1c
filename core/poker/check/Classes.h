#pragma once

#include "core/poker/check/Dealer.h"

#include <utility>

namespace katascope::poker {

/// Five-card hands that tie with each other make a class. This is one hand of each of the 7,462,
/// from the weakest.
std::vector<Pattern> allClasses(AceLow aceLow);

/// Whether one deck has the cards for both hands.
bool canMeet(const Pattern& one, const Pattern& other);

/// Each class with the nearest weaker and the nearest stronger one that it can meet, the weaker
/// first. A ranker that puts a class out of its place gets one of these wrong.
std::vector<std::pair<Pattern, Pattern>> neighbouringClasses(AceLow aceLow);

} // namespace katascope::poker
