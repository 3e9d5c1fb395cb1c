#pragma once

#include "core/poker/check/Hands.h"
#include "core/trace/Value.h"

// Cards, in whatever form someone's program keeps them. Only cards that were dealt are believed.
namespace katascope::poker {

using CardGroups = std::vector<std::vector<Card>>;

/// The number that the program gives a two, if the value is a whole hand that tells.
std::optional<int> numberOfTwoIn(const trace::Value& value, const Hands& dealt);

/// A card, a hand or several of them. Empty if the value holds anything else.
CardGroups cardsIn(const trace::Value& value, const Hands& dealt, int two);

/// The cards that the value counts by rank, if it fits just one of these hands.
CardGroups groupsCountedBy(const trace::Value& value, const Hands& hands);

} // namespace katascope::poker
