#include "core/snail/reader/Scanning.h"

#include <algorithm>
#include <array>
#include <charconv>

namespace katascope::snail {
namespace {

struct QuotePair {
  std::string_view open;
  std::string_view close;
};

const QuotePair* quotePairAt(std::string_view text) {
  static constexpr std::array<QuotePair, 4> pairs{
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  const auto* const found = std::ranges::find_if(
      pairs, [&](const QuotePair& pair) { return text.starts_with(pair.open); });
  return found == pairs.end() ? nullptr : found;
}

std::optional<char32_t> takeUnicodeEscape(std::string_view& text) {
  constexpr std::size_t size = 6;
  unsigned unit = 0;
  if (!text.starts_with("\\u") || text.size() < size ||
      std::from_chars(text.data() + 2, text.data() + size, unit, 16).ptr != text.data() + size) {
    return std::nullopt;
  }
  text.remove_prefix(size);
  return unit;
}

// JSON's escapes. Any other backslash stays as typed.
void takeEscape(std::string_view& text, std::string& value) {
  std::string_view rest = text;
  auto code = takeUnicodeEscape(rest);
  if (code && (*code & 0xF800) == 0xD800) {
    const auto low = takeUnicodeEscape(rest);
    const bool paired = *code < 0xDC00 && low && (*low & 0xFC00) == 0xDC00;
    code = paired ? std::optional<char32_t>(0x10000 + ((*code & 0x3FF) << 10) + (*low & 0x3FF))
                  : std::nullopt;
  }
  constexpr std::string_view names = "\"'\\/bfnrt";
  constexpr std::string_view meanings = "\"'\\/\b\f\n\r\t";
  if (code) {
    utf8::append(value, *code);
    text = rest;
  } else if (startsWithOneOf(text.substr(1), names)) {
    value += meanings[names.find(text[1])];
    text.remove_prefix(2);
  } else {
    value += '\\';
    text.remove_prefix(1);
  }
}

bool holdsOnlySeparators(std::string_view line) {
  for (line = skipSpaces(line); !line.empty(); line = skipSpaces(line)) {
    if (line.starts_with("\"\"")) {
      line.remove_prefix(2);
    } else if (startsWithOneOf(line, ",;")) {
      line.remove_prefix(1);
    } else {
      return false;
    }
  }
  return true;
}

} // namespace

std::string_view skipSpaces(std::string_view text) {
  while (const std::size_t size = spaceSize(text)) {
    text.remove_prefix(size);
  }
  return text;
}

std::string_view takeLine(std::string_view& rest) {
  const auto* const end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
  const std::string_view line(rest.begin(), end);
  rest.remove_prefix(std::min(rest.size(), line.size() + 1));
  return line;
}

std::string_view takeFilledLine(std::string_view& rest) {
  while (!rest.empty()) {
    if (const std::string_view line = takeLine(rest); !holdsOnlySeparators(line)) {
      return line;
    }
  }
  return rest;
}

bool startsWithQuote(std::string_view text) {
  return quotePairAt(text) != nullptr;
}

std::optional<Quoted> quotedAtStart(std::string_view text, Escapes escapes) {
  const QuotePair* const pair = quotePairAt(text);
  if (!pair) {
    return std::nullopt;
  }
  const std::string_view start = text.substr(pair->open.size());
  std::string value;
  for (std::string_view rest = start; !rest.empty() && !isOneOf(rest.front(), "\r\n");) {
    if (rest.starts_with(pair->close)) {
      const std::string_view inside = upTo(start, rest);
      rest.remove_prefix(pair->close.size());
      if (escapes != Escapes::Doubled || !rest.starts_with(pair->close)) {
        return Quoted{upTo(text, rest), inside,
                      value == inside ? std::nullopt : std::optional(std::move(value))};
      }
    }
    if (escapes == Escapes::Backslash && rest.front() == '\\') {
      takeEscape(rest, value);
    } else {
      value += rest.front();
      rest.remove_prefix(1);
    }
  }
  return std::nullopt;
}

} // namespace katascope::snail
