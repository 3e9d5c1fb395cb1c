#include "core/kata/Text.h"
#include "core/snail/reader/Forms.h"

#include <algorithm>
#include <charconv>

namespace katascope::snail {
namespace {

template <typename Predicate>
std::string_view takeWhile(std::string_view& rest, Predicate belongs) {
  const std::string_view run(rest.begin(), std::ranges::find_if_not(rest, belongs));
  rest = skipSpaces(rest.substr(run.size()));
  return run;
}

bool takeTimesSign(std::string_view& rest) {
  for (const std::string_view sign : {"x", "X", "×", "*"}) {
    if (rest.starts_with(sign)) {
      rest = skipSpaces(rest.substr(sign.size()));
      return true;
    }
  }
  return false;
}

std::optional<std::uint64_t> numberOf(std::string_view digits) {
  std::uint64_t number = 0;
  const auto error = std::from_chars(digits.data(), digits.data() + digits.size(), number).ec;
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

Result<Size> takeSize(std::string_view text, std::string_view& rest) {
  const std::string_view start = rest;
  const std::string_view rows = takeWhile(rest, isDigit);
  const std::string_view columns = takeTimesSign(rest) ? takeWhile(rest, isDigit) : rows;
  if (rows.empty() || columns.empty() || startsWithOneOf(rest, ".,")) {
    const std::string_view wrong = start.empty() ? trim(text) : start;
    return refuse(text, spanOf(wrong, text),
                  quote(wrong) + " gives no size. Write a whole number or rows x columns, as in "
                                 "\"count 5\" or \"count 3x7\".");
  }
  const std::string_view spelling = trim(upTo(start, rest));
  const auto side = [](std::string_view digits) {
    constexpr std::uint64_t tooLong = maxCells + 1;
    return std::min(numberOf(digits).value_or(tooLong), tooLong);
  };
  if (side(rows) * side(columns) > maxCells) {
    return refuse(text, spanOf(spelling, text),
                  "A grid of size " + quote(spelling) +
                      " passes the limit of 16 million cells. The largest square is 4000.");
  }
  if ((side(rows) == 0) != (side(columns) == 0)) {
    return refuse(text, spanOf(spelling, text),
                  quote(spelling) + " has one side of 0. Make both at least 1, or write 0 alone "
                                    "for the empty grid.");
  }
  return Size{static_cast<int>(side(rows)), static_cast<int>(side(columns))};
}

Result<GridReading> takeRandom(std::string_view text, Size size, std::string_view& rest) {
  if (rest.empty()) {
    return GridReading{Grid::random(size, 1),
                       Form::Generated,
                       {diagnose(text, spanOf(trim(text), text),
                                 "No seed was given, so the seed is 1. Add \"seed 2\" for other "
                                 "digits.")}};
  }
  const std::string_view start = rest;
  const bool named = lowered(takeWhile(rest, isLetter)) == "seed";
  const auto seed = numberOf(takeWhile(rest, isDigit));
  if (!named || !seed) {
    return refuse(text, spanOf(start, text),
                  quote(start) + " is not a seed. Write \"seed\" and a whole number of up to 19 "
                                 "digits, as in \"random 5 seed 7\".");
  }
  return GridReading{Grid::random(size, *seed)};
}

} // namespace

bool isRecipe(std::string_view text) {
  std::string_view rest = trim(text);
  const std::string_view word = takeWhile(rest, isLetter);
  const std::string name = lowered(word.substr(0, 7));
  const bool standsAlone = rest.empty() || rest.data() != word.data() + word.size();
  // `spiral = [[1]]` names a variable, and `Spiral` above a table is its title.
  return (name == "count" || name == "spiral" || name == "random") && standsAlone &&
         trim(text).find_first_of("\r\n[{") == std::string_view::npos;
}

Result<GridReading> readRecipe(std::string_view text) {
  std::string_view rest = trim(text);
  const std::string name = lowered(takeWhile(rest, isLetter));
  auto reading = takeSize(text, rest).and_then([&](Size size) -> Result<GridReading> {
    if (name == "random") {
      return takeRandom(text, size, rest);
    }
    return GridReading{name == "count" ? Grid::counting(size) : Grid::spiral(size)};
  });
  if (reading && !rest.empty()) {
    return refuse(text, spanOf(rest, text),
                  quote(rest) + " is left over. Write \"count N\", \"spiral N\" or \"random N "
                                "seed S\", where N may be rows x columns.");
  }
  return reading;
}

} // namespace katascope::snail
