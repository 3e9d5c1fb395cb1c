#pragma once

#include "core/poker/Card.h"

#include <optional>

namespace katascope::poker {

/// Takes one card off the front of a word: `As`, `10h`, `A♠`, `♠A`, `SA` or `🂡`, in either case.
/// Leaves the word as it is if it does not start with a card.
std::optional<Card> takeCard(std::string_view& word);

/// A whole word such as `ace`, `10` or `K`.
std::optional<Rank> rankCalled(std::string_view word);
/// A whole word such as `spades`, `spade`, `s` or `♠`.
std::optional<Suit> suitCalled(std::string_view word);

/// Whether the word holds a joker, a knight or another card that poker does not use.
bool isForeignCard(std::string_view word);

} // namespace katascope::poker
