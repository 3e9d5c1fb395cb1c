#include "core/snail/reader/Separator.h"

#include "core/kata/Text.h"
#include "core/snail/reader/Scanning.h"

#include <algorithm>
#include <array>

namespace katascope::snail {
namespace {

constexpr std::array<Separation, 5> byPriority{{{Form::Tabs, '\t'},
                                                {Form::Semicolons, ';'},
                                                {Form::Commas, ','},
                                                {Form::Spaces, ' '},
                                                {Form::OneColumn, ' '}}};
constexpr std::size_t noSeparator = byPriority.size() - 1;

std::size_t priorityAt(std::string_view rest) {
  const char c = rest.front();

  const std::size_t place = std::string_view("\t;,").find(c);
  return std::min(place, spaceSize(rest) > 0 ? noSeparator - 1 : noSeparator);
}

// What is in quotes does not count.
std::size_t bestPriorityIn(std::string_view line) {
  std::size_t best = noSeparator;
  for (bool startsCell = true; !line.empty() && best > 0;) {
    if (isDigit(line.front())) {
      line = {std::ranges::find_if_not(line, isDigit), line.end()};
      startsCell = false;
      continue;
    }
    const auto quoted = startsCell ? quotedAtStart(line, Escapes::Doubled) : std::nullopt;
    const std::size_t priority = priorityAt(line);
    best = std::min(best, priority);
    startsCell = priority != noSeparator;
    line.remove_prefix(quoted ? quoted->whole.size() : 1);
  }
  return best;
}

bool isMarkdown(std::string_view rows) {
  constexpr int anywhere = 2;
  const std::string_view first = trim(takeFilledLine(rows));
  const std::string_view second = trim(takeFilledLine(rows));
  const auto isBarred = [](std::string_view line) {
    return line.size() > 2 && line.starts_with('|') && line.ends_with('|');
  };
  return (isBarred(first) && (second.empty() || isBarred(second))) ||
         (isRuleLine(first, anywhere) && second.find('|') != std::string_view::npos) ||
         (first.find('|') != std::string_view::npos && isRuleLine(second, anywhere));
}

} // namespace

Separation separationOf(std::string_view rows) {
  if (isMarkdown(rows)) {
    return {Form::Markdown, '|'};
  }
  std::size_t between = noSeparator;
  std::size_t atAnEnd = noSeparator;
  std::optional<char> commonEnd;
  for (auto line = trim(takeFilledLine(rows)); !line.empty(); line = trim(takeFilledLine(rows))) {
    const char last = line.back();
    commonEnd = commonEnd.value_or(last) == last ? last : '\0';
    if (isOneOf(last, ";,")) {
      atAnEnd = std::min(atAnEnd, priorityAt({&last, 1}));
      line = trim(line.substr(0, line.find_last_not_of(last) + 1));
    }
    between = std::min(between, bestPriorityIn(line));
  }
  if (isOneOf(commonEnd.value_or('\0'), ";,") && between != noSeparator && between != atAnEnd) {
    return {byPriority[between].form, byPriority[between].separator, commonEnd};
  }
  return byPriority[std::min(between, atAnEnd)];
}

// Straight below the header, Markdown needs just one dash. Elsewhere "-" is a fair cell.
bool isRuleLine(std::string_view line, int rowsAbove) {
  const std::string_view dashes = rowsAbove <= 1 ? "-" : "--";
  return line.find_first_not_of("|+-: \t") == std::string_view::npos &&
         line.find(dashes) != std::string_view::npos;
}

} // namespace katascope::snail
