#pragma once

#include "core/poker/reader/Tokens.h"

namespace katascope::poker {

using TokenSpan = std::span<const Token>;

/// The part of a line that is one hand, or the board.
struct Group {
  /// Empty without a label.
  std::string_view label;
  /// Cards, with any brackets between them.
  TokenSpan tokens;
  int cardCount = 0;
  bool isBoard = false;
};

/// Replaces the groups with those of the line: parted by dividers, labels and brackets, or ten bare
/// cards halved. Each has at least one card.
Result<void> groupTokens(std::string_view line, TokenSpan tokens, std::vector<Group>& groups,
                         Warnings& warnings);

} // namespace katascope::poker
