// Tells a bracketed literal from the code and the prose round it.

#include "core/kata/Text.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>

namespace katascope::snail {
namespace {

/// What follows the partner of the bracket at the start. Nothing if it has none.
std::optional<std::string_view> afterGroup(std::string_view rest) {
  for (int depth = 0; !rest.empty();) {
    const char c = rest.front();
    const auto quoted = c == '"' ? quotedAtStart(rest, Escapes::Backslash) : std::nullopt;
    rest.remove_prefix(quoted ? quoted->whole.size() : 1);
    depth += (isOneOf(c, openers) ? 1 : 0) - (isOneOf(c, closers) ? 1 : 0);
    if (depth == 0) {
      return rest;
    }
  }
  return std::nullopt;
}

/// From the bracket of the row that starts here. Empty if none does.
std::string_view rowAt(std::string_view rest) {
  rest = rest.substr(rowTypeLength(rest));
  return startsWithOneOf(rest, openers) ? rest : std::string_view();
}

std::string_view firstRowIn(std::string_view group) {
  const std::string_view inside = group.substr(1);
  return rowAt(skipSpaces(inside.substr(group.front() == '(' ? lispHeadLength(inside) : 0)));
}

bool isFollowedByRow(std::string_view group) {
  const std::string_view after = skipSpaces(afterGroup(group).value_or(""));
  return !rowAt(skipSpaces(after.substr(startsWithOneOf(after, ",;") ? 1 : 0))).empty();
}

// The round bracket of `array([[1]])` only wraps the data. That of `([1], [2])` is data.
bool holdsRows(std::string_view group) {
  const std::string_view row = firstRowIn(group);
  return !row.empty() && (group.front() != '(' || isFollowedByRow(row) ||
                          (row.front() == '(' && firstRowIn(row).empty()));
}

// `[[i32; 3]; 3]` and `[[Int]]` look like data, but follow a colon, and a value comes after them.
bool isAnnotation(std::string_view before, std::string_view group) {
  const std::size_t first = group.find_first_not_of("[({ ");
  if (before.find(':') == npos || before.find('=') != npos || first == npos ||
      !isLetter(group[first])) {
    return false;
  }
  const std::string_view after = afterGroup(group).value_or("").substr(0, longestLeadIn);
  return after.find('=') < after.find_first_of(openers);
}

// A bracket round cells may also be a part of a table's cell or title: `(5)`, `Weight [kg]`.
bool opensCells(std::string_view text, std::string_view before, std::string_view group) {
  const bool assigned = before.find('=') != npos || before.ends_with('(') || before.ends_with(']');
  if (group.front() != '(') {
    return before.empty() || assigned || isOneOf(trim(text).back(), "]}");
  }
  const std::string_view row = upTo(group, afterGroup(group).value_or(group));
  const bool isRow = before.empty() || assigned || before.find(' ') == npos;
  return isRow && row.find_first_of(" ,;") != npos && firstRowIn(group).empty() &&
         (row.find(';') != npos || isFollowedByRow(group));
}

/// Whether a search for the literal may go on inside this group: a call, a block or an object.
bool mayHoldLiteral(std::string_view before, std::string_view group) {
  const std::string_view inside = skipSpaces(group.substr(1, longestLeadIn));
  return (group.front() == '(' && !startsWithOneOf(inside, "-0123456789")) ||
         (group.front() == '{' &&
          (before.ends_with(')') || inside.find(':') < inside.find_first_of(",[{}")));
}

bool startsLikeData(std::string_view line) {
  line = skipSpaces(line);
  return startsWithOneOf(line, "0123456789+-.[{(") &&
         !holdsWord(line.substr(0, line.find_first_of("[{(")));
}

int depthAfter(std::string_view text) {
  const auto among = [&](std::string_view set) {
    return static_cast<int>(std::ranges::count_if(text, [&](char c) { return isOneOf(c, set); }));
  };
  return among(openers) - among(closers);
}

/// A declaration needs no warning: it ends where a value is due, or it is a few names.
Warnings warningsBefore(std::string_view text, std::string_view before) {
  std::string_view code = before.substr(before.find_last_of("\r\n") + 1);
  if (const std::string_view above = trim(before);
      trim(code).empty() && !above.empty() && isOneOf(above.back(), "=(]")) {
    code = above.substr(above.find_last_of("\r\n") + 1);
  }
  const std::string_view names = trim(code);
  const bool declares = names.empty() || names.find('=') != npos ||
                        (std::ranges::count(names, ' ') < 3 && !names.ends_with(':'));
  const std::string_view prose = trim(declares ? upTo(before, code) : before);
  return prose.empty() ? Warnings() : Warnings{skipped(text, prose, "text before the grid")};
}

/// The name of a call in this code that would rearrange what it is given. Empty if there is none.
std::string_view rearrangingCallIn(std::string_view code) {
  constexpr auto stems =
      std::to_array<std::string_view>({"transpos", "rot90", "rotl", "rotr", "rotate", "flip",
                                       "reverse", "cbind", "hcat", "column", "reshape", "zip"});
  for (std::size_t end = code.find('('); end != npos; end = code.find('(', end + 1)) {
    std::size_t start = end;
    while (start > 0 && (isLetter(code[start - 1]) || isDigit(code[start - 1]))) {
      --start;
    }
    const std::string name = lowered(code.substr(start, end - start));
    if (!afterGroup(code.substr(end)) &&
        std::ranges::any_of(stems, [&](std::string_view stem) { return name.starts_with(stem); })) {
      return code.substr(start, end - start);
    }
  }
  return {};
}

/// Goes over the ends of the calls round the literal, and further arguments such as `dtype=int32`.
std::string_view skipCallEnds(std::string_view rest, int& depth) {
  while (depth > 0) {
    const std::string_view next = skipSpaces(rest);
    const std::size_t end = next.find_first_of("[{()}");
    if (end == npos || !isOneOf(next[end], ")}") || (end > 0 && next.front() != ',')) {
      break;
    }
    rest = next.substr(end + 1);
    --depth;
  }
  return rest;
}

/// How much of a string or a type's brackets starts the text. No literal opens within those.
std::size_t opaqueLength(std::string_view text) {
  const auto quoted = text.front() == '"' ? quotedAtStart(text, Escapes::Doubled) : std::nullopt;
  return quoted ? quoted->whole.size() : typeBracketsLength(text);
}

} // namespace

std::optional<std::size_t> findOpening(std::string_view text) {
  std::optional<std::size_t> ofCells;
  std::string_view line = skipSpaces(text);
  for (std::string_view rest = line; !rest.empty() && spanOf(rest, text).offset < longestLeadIn;) {
    if (isOneOf(rest.front(), "\r\n")) {
      rest = line = skipSpaces(rest);
      continue;
    }
    const std::string_view before = trim(upTo(line, rest));
    if (std::string_view head = rest.substr(0, longestLeadIn);
        before.empty() && !startsWithOneOf(rest, openers) && startsLikeData(takeLine(head))) {
      break;
    }
    const std::size_t skip = opaqueLength(rest);
    if (skip > 0 || !startsWithOneOf(rest, openers)) {
      rest.remove_prefix(std::max<std::size_t>(skip, 1));
      continue;
    }
    const std::size_t offset = spanOf(rest, text).offset;
    const bool annotates = isAnnotation(before, rest);
    if (!annotates && holdsRows(rest)) {
      return offset;
    }
    if (!annotates && opensCells(text, before, rest)) {
      ofCells = ofCells.value_or(offset);
      // Only a line of prose, such as "Output: [1, 2]", can have the real literal after it.
      if ((before.empty() || rest.front() == '(') && !mayHoldLiteral(before, rest)) {
        break;
      }
    }
    rest = !annotates && mayHoldLiteral(before, rest)
               ? rest.substr(1)
               : afterGroup(rest).value_or(text.substr(text.size()));
  }
  return ofCells;
}

Result<Warnings> checkSurroundings(std::string_view text, TextSpan literal) {
  const std::string_view before = text.substr(0, literal.offset);
  const std::size_t lineStart = before.find_last_of("\r\n") + 1;
  if (const std::string_view call =
          rearrangingCallIn(text.substr(lineStart, literal.offset + 1 - lineStart));
      !call.empty()) {
    return refuse(text, spanOf(call, text),
                  quote(call) + " would change the grid. Give the grid that it makes.");
  }
  int depth = depthAfter(before);
  std::string_view rest = skipCallEnds(text.substr(literal.end()), depth);
  if (depth > 0 && trim(before).ends_with('(') && trim(rest).empty()) {
    return refuse(text, {literal.end() - 1, 1}, "A \")\" is missing after the grid.");
  }
  const std::string_view next = skipSpaces(rest);
  const bool ended =
      startsWithOneOf(next, ";,") || (next.starts_with('.') && trim(next.substr(1, 1)).empty());
  rest = ended ? next.substr(1) : rest;
  const std::string_view after = trim(rest);
  const bool attached = !ended && !rest.empty() && spaceSize(rest) == 0;
  for (bool first = true; !rest.empty(); first = false) {
    const std::string_view line = trim(takeLine(rest));
    if (!first && (line.starts_with("Out[") || line.starts_with("=> "))) {
      break; // A prompt's echo of the grid.
    }
    const bool isProse = holdsWord(line) && !startsLikeData(line) && !(first && attached);
    if (!line.empty() && !isProse &&
        (depth + depthAfter(line) < 0 || line.find_first_not_of(")}; ") != npos)) {
      const std::string_view extra = trim(text.substr(spanOf(line, text).offset));
      return refuse(text, spanOf(extra, text),
                    quote(extra) + " follows the end of the grid. Remove it.");
    }
  }
  Warnings warnings = warningsBefore(text, before);
  if (!after.empty()) {
    warnings.push_back(skipped(text, after, "text after the grid"));
  }
  return warnings;
}

} // namespace katascope::snail
