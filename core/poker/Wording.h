#pragma once

#include "core/poker/Deal.h"

namespace katascope::poker {

// The words of the answers. Each function appends, so that a stream of deals allocates nothing.

/// "two pair, kings and sevens", "pair of fours" or "royal flush".
void appendDescription(std::string& text, Strength strength);

/// "the kicker decides: queen beats nine".
void appendReason(std::string& text, const Contest& contest);

/// "Black wins with two pair, kings and sevens (the kicker decides: queen beats nine)."
void appendSentence(std::string& text, const Deal& deal, const Contest& contest);

std::string descriptionOf(Strength strength);
/// "a " before a flush, and nothing before two pair.
std::string_view articleOf(Category category);
/// "a flush" or "two pair", as it stands within a sentence.
std::string phraseOf(Category category);

/// What makes the category: "five of one suit".
std::string_view needOf(Category category);

/// The strongest of the hands that a round has beaten. It must have beaten one.
Strength runnerUp(const Contest& contest, const Round& round);

} // namespace katascope::poker
