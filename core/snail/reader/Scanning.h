#pragma once

#include "core/kata/InputSource.h"
#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace katascope::snail {

/// The text that is being read.
struct Source {
  std::shared_ptr<const std::string> text;
  IsCancelled isCancelled{};

  const std::string& operator*() const { return *text; }
};

constexpr auto npos = std::string_view::npos;
constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";
/// No more than this stands before a literal. It keeps the search short in a large table.
constexpr std::size_t longestLeadIn = 8 << 10;

constexpr bool isDigit(char c) {
  return c >= '0' && c <= '9';
}

constexpr bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

constexpr bool isVisibleAscii(char c) {
  return c >= '!' && c <= '~';
}

constexpr bool isControl(char c) {
  return static_cast<unsigned char>(c) < ' ' || c == '\x7F';
}

constexpr bool isOneOf(char c, std::string_view set) {
  return set.find(c) != std::string_view::npos;
}

constexpr bool startsWithOneOf(std::string_view text, std::string_view set) {
  return !text.empty() && isOneOf(text.front(), set);
}

/// What stands before `rest`, which is a later part of the same text.
inline std::string_view upTo(std::string_view from, std::string_view rest) {
  return from.substr(0, spanOf(rest, from).offset);
}

/// The size in bytes of the white space character at the start, or 0.
inline std::size_t spaceSize(std::string_view text) {
  if (text.empty() || isVisibleAscii(text.front())) {
    return 0;
  }
  const auto [code, size] = utf8::first(text);
  return isSpace(code) ? size : 0;
}

std::string_view skipSpaces(std::string_view text);

/// Removes the first line with its end, and gives it without.
std::string_view takeLine(std::string_view& rest);
/// The same for the first line that holds more than separators. Empty at the end.
std::string_view takeFilledLine(std::string_view& rest);

/// Whether each bracket is closed, and none closes before it is opened.
bool isBalanced(std::string_view text);
/// As people write them: -1.5, 1,5, 2e3, 40% or €5.
bool looksLikeNumber(std::string_view cell);
/// A letter makes a word, unless it is an exponent's.
bool holdsWord(std::string_view text);

/// The length of whatever constructs a row, up to its bracket, as in `vec![` or `new int[] {`.
std::size_t rowTypeLength(std::string_view rest);
/// The length of a type's brackets, as in `[2][N] =` or `[] {`.
std::size_t typeBracketsLength(std::string_view rest);
/// The length of Lisp's `list` or `vector`, where it follows a round bracket.
std::size_t lispHeadLength(std::string_view inside);

/// How a quote is written inside quotes.
enum class Escapes { Doubled, Backslash };

struct Quoted {
  /// With its quotes.
  std::string_view whole;
  std::string_view inside;
  /// Set where the value differs from `inside`.
  std::optional<std::string> unescaped{};
};

/// Straight, single and curly quotes all count.
bool startsWithQuote(std::string_view text);
/// The quoted text at the start. Nothing if there is none, or it is not closed on its line.
std::optional<Quoted> quotedAtStart(std::string_view text, Escapes escapes);

} // namespace katascope::snail
