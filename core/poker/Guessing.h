#pragma once

namespace katascope::poker {

/// What a guess is, for each kind of question.
enum class Asked {
  Category,     ///< The index of the category of the subject's hand.
  Winner,       ///< A seat, or splitPot.
  DecidingCard, ///< The value of a card in the subject's hand, or categoryDecides.
};

constexpr int splitPot = -1;
constexpr int categoryDecides = 0;

} // namespace katascope::poker
