#include "core/snail/reader/Reader.h"

#include "core/kata/Text.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>
#include <charconv>

namespace katascope::snail {
namespace {

Result<GridReading> readAnyForm(const Source& source) {
  if (isRecipe(*source)) {
    return readRecipe(*source);
  }
  if (isLatex(*source)) {
    return readLatex(source);
  }
  if (auto labelled = readLabelledTable(source)) {
    return std::move(*labelled);
  }
  // A mark such as # is a fair cell of a table, so comments count only round a literal.
  for (const Skips& skips : {commentsIn(source), Skips(source)}) {
    if (const auto opening = findOpening(*skips.rest())) {
      return skips.told(readLists(skips.rest(), *opening));
    }
  }
  return readTable(source).and_then([&](GridReading reading) {
    return checkForMarkup(source, reading.grid).map([&] { return std::move(reading); });
  });
}

/// The size that a line such as `3` or `2 4` gives.
std::optional<Size> sizeIn(std::string_view line) {
  std::vector<int> numbers;
  while (!line.empty() && numbers.size() < 2) {
    const char* end = std::from_chars(line.begin(), line.end(), numbers.emplace_back()).ptr;
    line = skipSpaces({end, line.end()});
    line = skipSpaces(line.substr(line.starts_with(',') ? 1 : 0));
  }
  return line.empty() && !numbers.empty() && numbers.front() > 1
             ? std::optional(Size{numbers.front(), numbers.back()})
             : std::nullopt;
}

bool isAllowed(const Result<GridReading>& reading, Shape shape) {
  return reading && (shape == Shape::Any || reading->grid.size().isSquare());
}

Result<GridReading> readBelowSize(const Source& source, Shape shape) {
  std::string_view rest = *source;
  const std::string_view line = trim(takeFilledLine(rest));
  const std::optional<Size> size = sizeIn(line);
  Result<GridReading> whole = readAnyForm(source);
  if (!size || (whole && whole->grid.size().rows != size->rows + 1)) {
    return whole;
  }
  Skips skips(source);
  skips.add(line, "the size of the grid");
  Result<GridReading> below = skips.told(readAnyForm(skips.rest()));
  if (!below || below->grid.size() != *size) {
    return whole;
  }
  if (!isAllowed(whole, shape)) {
    return below;
  }
  if (isAllowed(below, shape)) {
    whole->warnings.push_back(diagnose(*source, spanOf(line, *source),
                                       quote(line) + " was read as a row. If it is the size of the "
                                                     "grid, take it out."));
  }
  return whole;
}

/// What may be a label, or several cells read as one: the first cell that has a word or a
/// separator, in a grid of numbers.
std::optional<TextSpan> oddCellIn(const Grid& grid) {
  std::optional<TextSpan> odd;
  bool hasNumber = false;
  Grid::Scratch scratch;
  grid.block().forEachCell([&](Cell cell) {
    const std::string_view value = grid.at(cell, scratch);
    const bool number = looksLikeNumber(value);
    hasNumber = hasNumber || number;
    if (!odd && (number ? value.find_first_of(" ;:") != npos : holdsWord(value))) {
      odd = grid.spanOf(cell);
    }
  });
  return hasNumber ? odd : std::nullopt;
}

Failure refuseRectangle(std::string_view text, const GridReading& reading) {
  const TextSpan first = reading.grid.spanOf({0, 0}).value_or(spanOf(trim(text), text));
  // No one cell is at fault, so none is marked.
  Diagnostic error =
      diagnose(text, {first.offset, 0},
               "The grid is " + toText(reading.grid.size()) + ", and the kata asks for a square.");
  if (!reading.warnings.empty()) {
    error.message += " " + reading.warnings.front().message;
  }
  // A few letters can generate millions of cells, and all of them are numbers.
  if (const auto odd = reading.form == Form::Generated ? std::nullopt : oddCellIn(reading.grid)) {
    const std::string remark = " " + quote(odd->in(text)) + " was read as one cell.";
    return refuse(text, *odd,
                  error.message + (error.message.find(remark) == std::string::npos ? remark : "") +
                      " If it is a label or several cells, mend it. If not, set the shape to any.");
  }
  error.remedy = Remedy{"shape", "any", "To allow rectangles"};
  return Failure(std::move(error));
}

} // namespace

Result<GridReading> readGrid(std::string text, Shape shape) {
  return readGrid(std::make_shared<const std::string>(std::move(text)), shape);
}

Result<GridReading> readGrid(const std::shared_ptr<const std::string>& text, Shape shape,
                             const IsCancelled& isCancelled) {
  const Skips marks = codeMarksIn({text, isCancelled});
  auto reading = marks.told(readBelowSize(marks.rest(), shape));
  if (reading && !isAllowed(reading, shape)) {
    return refuseRectangle(*text, *reading);
  }
  return reading;
}

} // namespace katascope::snail
