#pragma once

#include "core/kata/Diagnostic.h"
#include "core/poker/Card.h"

namespace katascope::poker {

/// A piece of a line of cards.
struct Token {
  enum class Kind : std::uint8_t {
    Card,
    Divider, ///< `|` or `vs`.
    Open,    ///< A bracket, or the quote before several cards.
    Close,
    Colon, ///< `:` or `=`.
    Word,  ///< Part of a label, or a mistake.
  };

  Kind kind = Kind::Word;
  Card card{};
  TextSpan span{};
};

bool isQuoteMark(char32_t code);

/// Replaces the tokens with those of the line. Spaces, commas, semicolons and quotes make none.
/// A word just before a colon is never a card.
void tokenise(std::string_view line, std::vector<Token>& tokens);

} // namespace katascope::poker
