#include "core/snail/Reader.h"

#include "core/kata/Text.h"
#include "core/snail/reader/Forms.h"

namespace katascope::snail {
namespace {

Result<GridReading> readAnyForm(const Source& source) {
  if (isRecipe(*source)) {
    return readRecipe(*source);
  }
  if (const auto opening = findOpening(*source)) {
    return readLists(source, *opening);
  }
  return readTable(source);
}

Failure refuseRectangle(std::string_view text, const GridReading& reading) {
  std::string_view rest = trim(text);
  const TextSpan firstLine = spanOf(takeLine(rest), text);
  Diagnostic error = diagnose(text, reading.grid.spanOf({0, 0}).value_or(firstLine),
                              "The grid is " + toText(reading.grid.size()) +
                                  ", and the kata asks for a square. To allow rectangles, use "
                                  "--shape any.");
  if (!reading.warnings.empty()) {
    error.message += " " + reading.warnings.front().message;
  }
  error.remedy = Remedy{"shape", "any"};
  return Failure(std::move(error));
}

} // namespace

Result<GridReading> readGrid(std::string text, Shape shape) {
  return readGrid(std::make_shared<const std::string>(std::move(text)), shape);
}

Result<GridReading> readGrid(const Source& source, Shape shape) {
  auto reading = readAnyForm(source);
  if (reading && shape == Shape::Square && !reading->grid.size().isSquare()) {
    return refuseRectangle(*source, *reading);
  }
  return reading;
}

} // namespace katascope::snail
