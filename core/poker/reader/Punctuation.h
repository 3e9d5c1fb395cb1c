#pragma once

#include "core/poker/reader/Tokens.h"

namespace katascope::poker {

/// Reads what single tokens do not show. It drops remarks in round brackets and the word `shows`,
/// with a warning. It puts brackets round several cards in quotes, and a divider between lines.
void readPunctuation(std::string_view text, std::vector<Token>& tokens, Warnings& warnings);

} // namespace katascope::poker
