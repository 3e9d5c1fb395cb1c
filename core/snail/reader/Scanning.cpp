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

bool isWordCharacter(char32_t code) {
  const bool sign = (code >= U'\u00A0' && code <= U'¿') || (code >= U'\u2000' && code <= U'⋿');
  return code < 0x80 ? isLetter(static_cast<char>(code)) : !sign;
}

bool isNamePart(char c) {
  return isLetter(c) || isDigit(c) || isOneOf(c, "_.") || static_cast<unsigned char>(c) > 0x7F;
}

constexpr std::size_t longestType = 200;

} // namespace

bool isBalanced(std::string_view text) {
  int depth = 0;
  return std::ranges::all_of(text,
                             [&](char c) {
                               depth +=
                                   (isOneOf(c, openers) ? 1 : 0) - (isOneOf(c, closers) ? 1 : 0);
                               return depth >= 0;
                             }) &&
         depth == 0;
}

bool looksLikeNumber(std::string_view cell) {
  return std::ranges::any_of(cell, isDigit) && !holdsWord(cell);
}

bool holdsWord(std::string_view text) {
  for (bool afterDigit = false; !text.empty();) {
    const auto [code, size] = utf8::first(text);
    text.remove_prefix(size);
    const bool exponent =
        (code == U'e' || code == U'E') && afterDigit && startsWithOneOf(text, "+-0123456789");
    if (isWordCharacter(code) && !exponent) {
      return true;
    }
    afterDigit = code == U'.' || (code >= U'0' && code <= U'9');
  }
  return false;
}

// Brackets belong to a type only if an `=` or a brace comes next, with at most a name between.
std::size_t typeBracketsLength(std::string_view rest) {
  const std::string_view text = rest = rest.substr(0, longestType);
  while (rest.starts_with('[')) {
    const std::string_view inside = rest.substr(1, rest.find(']') - 1);
    const bool commas = inside.find_first_not_of(',') == std::string_view::npos;
    if (inside.size() + 1 == rest.size() || !(commas || std::ranges::all_of(inside, isNamePart))) {
      break;
    }
    rest.remove_prefix(inside.size() + 2);
  }
  const auto* const next =
      std::ranges::find_if_not(rest, [](char c) { return isNamePart(c) || isOneOf(c, " \r\n>"); });
  return next != rest.end() && isOneOf(*next, "={") ? text.size() - rest.size() : 0;
}

std::size_t rowTypeLength(std::string_view rest) {
  const std::string_view text = rest = rest.substr(0, longestType);
  const bool isNew = rest.starts_with("new ") || rest.starts_with("new[");
  rest.remove_prefix(isNew ? 3 : 0);
  rest = isNew ? skipSpaces(rest) : rest;
  const std::size_t goSlice = typeBracketsLength(rest);
  rest.remove_prefix(goSlice);
  const auto* const end = std::ranges::find_if_not(
      rest, [](char c) { return isNamePart(c) || isOneOf(c, "!<>:#%'&@"); });
  const std::string_view name(rest.begin(), end);
  if ((name.empty() && !isNew) || startsWithOneOf(name, "0123456789.") ||
      (name.starts_with('\'') && name.size() > 1)) {
    return 0;
  }
  rest.remove_prefix(name.size());
  const std::size_t brackets = typeBracketsLength(rest);
  rest.remove_prefix(brackets);
  // A plain word before a space is more likely a stray cell.
  if (isNew || brackets > 0 ||
      (name.size() > 2 && name.find_first_of(".<") != std::string_view::npos)) {
    rest = skipSpaces(rest);
  }
  return startsWithOneOf(rest, goSlice > 0 ? "{" : openers) ? text.size() - rest.size() : 0;
}

std::size_t lispHeadLength(std::string_view inside) {
  for (const std::string_view head : {"list", "vector", "vec", "array", "tuple"}) {
    if (inside.starts_with(head) && spaceSize(inside.substr(head.size())) > 0) {
      return head.size();
    }
  }
  return 0;
}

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
