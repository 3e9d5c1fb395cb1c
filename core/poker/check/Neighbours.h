#pragma once

#include "core/check/Checker.h"
#include "core/poker/check/Hands.h"

namespace katascope::poker {

/// Lower categories first, then lower cards, then cards that are nearer to being in order.
check::Weight weightOf(const Hands& hands, AceLow aceLow);

/// Cases from one deck that differ by a card, a rank or a whole hand.
std::vector<Hands> neighboursOf(const Hands& hands);

} // namespace katascope::poker
