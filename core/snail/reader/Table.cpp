// Tells a title or a header from the rows of a table.

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Separator.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>
#include <span>

namespace katascope::snail {
namespace {

constexpr std::size_t mostHeadings = 10;

int numbersIn(const Grid& grid) {
  int count = 0;
  Grid::Scratch scratch;
  grid.block().forEachCell(
      [&](Cell cell) { count += looksLikeNumber(grid.at(cell, scratch)) ? 1 : 0; });
  return count;
}

// A line with both words and numbers may be a row of the grid, or a title such as "Puzzle 1".
bool isHeading(const Source& source, std::string_view line, const GridReading& body) {
  const auto reading = readRows(source, line);
  if (!reading) {
    return !std::ranges::any_of(line, isDigit) || separationOf(line).form != body.form;
  }
  const Grid& cells = reading->grid;
  const int numbers = numbersIn(cells);
  const std::string first = cells.at({0, 0});
  if (numbers == 0 || reading->form != body.form) {
    return true;
  }
  if (cells.cellCount() != body.grid.size().columns) {
    return holdsWord(first) || 2 * numbers <= cells.cellCount();
  }
  return body.form == Form::Spaces && body.grid.size().isSquare() && holdsWord(first) &&
         utf8::length(first) > 2;
}

GridReading withSkipped(GridReading reading, std::string_view text,
                        std::span<std::string_view> headings) {
  Warnings warnings;
  for (const std::string_view line : headings) {
    warnings.push_back(skipped(text, trim(line), "a title or header above the numbers"));
  }
  reading.warnings.insert(reading.warnings.begin(), warnings.begin(), warnings.end());
  return reading;
}

Result<GridReading> readBelowHeadings(const Source& source) {
  const std::string_view text = *source;
  std::vector<std::string_view> headings;
  std::string_view rest = text;
  std::string_view line = takeFilledLine(rest);
  for (; headings.size() < mostHeadings; line = takeFilledLine(rest)) {
    if (holdsWord(line)) {
      headings.push_back(line);
    } else if (!isRuleLine(line, 0)) {
      break;
    }
  }
  if (headings.empty() || holdsWord(line) || !std::ranges::any_of(line, isDigit)) {
    return readRows(source, text);
  }

  auto body = readRows(source, text.substr(spanOf(headings.back(), text).end()));
  if (!body) {
    auto whole = readRows(source, text);
    return whole ? whole : body;
  }
  const auto headsBody = [&](std::string_view above) { return isHeading(source, above, *body); };
  if (numbersIn(body->grid) < body->grid.cellCount() || !std::ranges::all_of(headings, headsBody)) {
    return readRows(source, text);
  }
  // The last lines of words stay if the grid is square with them.
  const auto lacking =
      static_cast<std::size_t>(std::max(0, body->grid.size().columns - body->grid.size().rows));
  if (lacking > 0 && lacking <= headings.size()) {
    const std::size_t skipped = headings.size() - lacking;
    auto square = readRows(source, text.substr(spanOf(headings[skipped], text).offset));
    if (square && square->grid.size().isSquare()) {
      return withSkipped(std::move(*square), text, std::span(headings).first(skipped));
    }
  }
  return withSkipped(std::move(*body), text, headings);
}

/// The first cell, if it is several numbers before a semicolon, as in "1 2; 3 4".
std::optional<std::string_view> matlabRowIn(std::string_view text) {
  const std::string_view line = takeFilledLine(text);
  const std::string_view cell = trim(line.substr(0, line.find(';')));
  const bool several = looksLikeNumber(cell) && cell.find(' ') != std::string_view::npos &&
                       cell.find_first_of("\t\"") == std::string_view::npos;
  return line.find(';') != std::string_view::npos && several ? std::optional(cell) : std::nullopt;
}

} // namespace

Result<GridReading> readTable(const Source& source) {
  auto reading = readBelowHeadings(source);
  const auto cell = matlabRowIn(*source);
  if (cell && (reading ? reading->form : separationOf(*source).form) == Form::Semicolons) {
    const std::string advice = quote(*cell) + " was read as one cell. For ; to end a row, put the "
                                              "grid in brackets, as in [1 2; 3 4].";
    if (reading) {
      reading->warnings.push_back(diagnose(*source, spanOf(*cell, *source), advice));
    } else {
      reading.error().message += ' ' + advice;
    }
  }
  return reading;
}

} // namespace katascope::snail
