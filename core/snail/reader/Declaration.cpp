// What programming languages put round a list: `int[][] grid =`, `np.array(`, `, dtype=int);`.

#include "core/kata/Text.h"
#include "core/snail/reader/Forms.h"

#include <algorithm>

namespace katascope::snail {
namespace {

constexpr std::string_view openers = "[{(";
// No declaration is longer. It keeps the search short in a large table.
constexpr std::size_t longestDeclaration = 400;
constexpr int mostTitleLines = 5;

bool isNamePart(char c) {
  return isLetter(c) || isDigit(c) || isOneOf(c, "_.") || static_cast<unsigned char>(c) > 0x7F;
}

// `[]`, `[3]`, `[N]` or `[,]`: the length of a run of these.
std::size_t dimensionsLength(std::string_view text) {
  std::string_view rest = text;
  while (rest.starts_with('[')) {
    const std::string_view inside = rest.substr(1, rest.find(']') - 1);
    const bool commas = inside.find_first_not_of(',') == std::string_view::npos;
    if (inside.size() + 1 == rest.size() || !(commas || std::ranges::all_of(inside, isNamePart))) {
      break;
    }
    rest.remove_prefix(inside.size() + 2);
  }
  return text.size() - rest.size();
}

// Brackets belong to a type only if an `=` or a brace comes next, with at most a name between.
std::size_t typeBracketsLength(std::string_view text) {
  const std::size_t length = dimensionsLength(text);
  const std::string_view rest = text.substr(length);
  const auto* const next =
      std::ranges::find_if_not(rest, [](char c) { return isNamePart(c) || isOneOf(c, " \r\n>"); });
  return next != rest.end() && isOneOf(*next, "={") ? length : 0;
}

// Rust's `[[i32; 3]; 3] =` and Swift's `[[Int]] =` look like data, but follow a colon.
std::size_t annotationLength(std::string_view text) {
  const std::size_t end = text.find_first_of("=\r\n\"'");
  const bool annotates = text.starts_with(':') && end != std::string_view::npos &&
                         text[end] == '=' &&
                         text.substr(0, end).find('{') == std::string_view::npos;
  return annotates && std::ranges::count(text.substr(0, end), '[') ==
                          std::ranges::count(text.substr(0, end), ']')
             ? end
             : 0;
}

std::string_view skipNames(std::string_view rest) {
  const auto* const end =
      std::ranges::find_if_not(rest, [](char c) { return isNamePart(c) || isOneOf(c, " -'"); });
  return skipSpaces({end, rest.end()});
}

// `array([`, `(def grid [` and `([[` wrap the data. In `([1], [2])` the round bracket is data.
bool opensCall(std::string_view rest) {
  const std::string_view inside = skipSpaces(rest.substr(1));
  const std::string_view data = skipNames(inside);
  return startsWithOneOf(data, "[{") &&
         (data.size() < inside.size() || startsWithOneOf(skipSpaces(data.substr(1)), openers));
}

/// Goes over a declaration, up to the bracket where data starts. A line may break after its `=`.
std::optional<Opening> skipDeclaration(std::string_view text, std::string_view start) {
  Opening opening;
  bool named = false;
  for (std::string_view rest = start.substr(0, longestDeclaration); !rest.empty();) {
    const char c = rest.front();
    std::size_t skip = std::max(typeBracketsLength(rest), annotationLength(rest));
    if (c == '(' && (opensCall(rest) || (named && startsWithOneOf(rest.substr(1), "[{")))) {
      ++opening.calls;
      skip = 1;
    } else if (skip == 0 && isOneOf(c, openers)) {
      opening.bracket = spanOf(rest, text).offset;
      return opening;
    } else if (skip == 0 && (isNamePart(c) || isOneOf(c, " \t=:<>,*&!$#'-"))) {
      skip = 1;
    } else if (skip == 0) {
      return std::nullopt;
    }
    named = isNamePart(c);
    rest = isOneOf(c, "=(]") || skip > 1 ? skipSpaces(rest.substr(skip)) : rest.substr(skip);
  }
  return std::nullopt;
}

// A bracket may also be a part of a table's cell or title: `(5)`, `Weight [kg]`.
bool opensData(std::string_view text, std::string_view start, const Opening& opening) {
  const std::string_view before = upTo(start, text.substr(opening.bracket));
  const std::string_view inside = skipSpaces(text.substr(opening.bracket + 1));
  if (!before.empty() && (isDigit(before.front()) || before.front() == '-')) {
    return false;
  }
  if (startsWithOneOf(inside.substr(rowTypeLength(inside)), openers)) {
    return true;
  }
  return text[opening.bracket] != '(' &&
         (before.empty() || opening.calls > 0 || before.ends_with(']') ||
          before.find('=') != std::string_view::npos || isOneOf(trim(text).back(), "]}"));
}

} // namespace

std::optional<Opening> findOpening(std::string_view text) {
  const std::string_view first = skipSpaces(text);
  std::string_view rest = first;
  for (int line = 0; line <= mostTitleLines && !rest.empty(); ++line) {
    auto opening = skipDeclaration(text, rest);
    if (opening && opensData(text, rest, *opening)) {
      opening->title = spanOf(trim(upTo(first, rest)), text);
      return opening;
    }
    if (!std::ranges::any_of(takeLine(rest), isLetter)) {
      break;
    }
    rest = skipSpaces(rest);
  }
  return std::nullopt;
}

std::size_t rowTypeLength(std::string_view rest) {
  rest = rest.substr(0, longestDeclaration);
  std::size_t length = rest.starts_with("new ") ? 4 : 0;
  const bool goSlice = rest.starts_with("[]");
  length += goSlice ? 2 : 0;
  if (length == rest.size() || !isLetter(rest[length])) {
    return 0;
  }
  while (length < rest.size() && (isNamePart(rest[length]) || isOneOf(rest[length], "!<>:"))) {
    ++length;
  }
  if (const std::size_t brackets = typeBracketsLength(rest.substr(length)); brackets > 0) {
    length = rest.size() - skipSpaces(rest.substr(length + brackets)).size();
  }
  return startsWithOneOf(rest.substr(length), goSlice ? "{" : openers) ? length : 0;
}

Result<void> checkClosing(std::string_view text, std::size_t offset, int calls) {
  std::string_view rest = skipSpaces(text.substr(offset));
  while (calls > 0 && startsWithOneOf(rest, ",)")) {
    // Further arguments, such as `dtype=int32`, say nothing about the cells.
    int depth = 1;
    const auto* const end = std::ranges::find_if(rest, [&](char c) {
      depth += (c == '(' ? 1 : 0) - (c == ')' ? 1 : 0);
      return depth == 0 || isOneOf(c, "[{");
    });
    if (depth > 0) {
      break;
    }
    rest = skipSpaces({end + 1, rest.end()});
    --calls;
  }
  if (calls == 0 && startsWithOneOf(rest, ";,")) {
    rest = skipSpaces(rest.substr(1));
  }
  if (!rest.empty()) {
    return refuse(text, spanOf(trim(rest), text),
                  quote(trim(rest)) + " follows the end of the grid. Remove it.");
  }
  if (calls > 0) {
    return refuse(text, {offset - 1, 1}, "A \")\" is missing after the grid.");
  }
  return {};
}

} // namespace katascope::snail
