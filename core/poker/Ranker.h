#pragma once

#include "core/poker/Strength.h"

namespace katascope::poker {

/// Ranks one to seven different cards. Under five there is no straight and no flush.
Strength strengthOf(CardSpan hand, AceLow aceLow = AceLow::Yes);

/// The cards that give the hand this strength, from the most to the least significant. An ace-low
/// straight ends with its ace. Of two cards that would serve alike, the earlier is taken.
Cards bestFive(CardSpan hand, Strength strength);

} // namespace katascope::poker
