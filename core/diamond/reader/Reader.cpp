#include "core/diamond/reader/Reader.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <array>

namespace katascope::diamond {
namespace {

std::string_view unquoted(std::string_view text) {
  using Pair = std::pair<std::string_view, std::string_view>;
  constexpr std::array<Pair, 7> quotes{
      {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}, {"„", "“"}, {"«", "»"}}};
  for (const auto& [open, close] : quotes) {
    const std::size_t both = open.size() + close.size();
    if (text.size() >= both && text.starts_with(open) && text.ends_with(close)) {
      return trim(text.substr(open.size(), text.size() - both));
    }
  }
  return text;
}

} // namespace

Result<Letter> readLetter(std::string_view text) {
  const std::string_view word = unquoted(trim(text));
  if (word.empty()) {
    return refuse(text, {0, 0}, "There is no letter. Give one from A to Z, such as D.");
  }
  const auto [code, size] = utf8::first(word);
  const auto letter = Letter::from(code);
  if (!letter) {
    return refuse(text, spanOf(word, text),
                  quote(word) + " is not a letter from A to Z. Give one, such as D.");
  }
  if (const std::string_view rest = trim(word.substr(size)); !rest.empty()) {
    return refuse(text, spanOf(rest, text),
                  quote(rest) + " follows the letter " + letter->symbol() +
                      ". Give just one letter from A to Z.");
  }
  return *letter;
}

} // namespace katascope::diamond
