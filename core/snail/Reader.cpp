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

// A code fence is blanked out, not cut off, so that every span still fits the text.
Result<GridReading> readWithinFence(const Source& source) {
  constexpr std::string_view fence = "```";
  std::string_view rest = trim(*source);
  const std::string_view opening = rest.starts_with(fence) ? takeLine(rest) : std::string_view();
  if (opening.empty() || !rest.ends_with(fence) ||
      opening.find_first_of(" ,;[{", fence.size() + 1) < trim(opening).size()) {
    return readAnyForm(source);
  }
  std::string blanked = *source;
  const TextSpan span = spanOf(opening, *source);
  blanked.replace(span.offset, span.length, span.length, ' ');
  blanked.replace(spanOf(rest, *source).end() - fence.size(), fence.size(), fence.size(), ' ');
  auto reading = readAnyForm(std::make_shared<const std::string>(std::move(blanked)));
  if (reading) {
    reading->warnings.push_back(
        diagnose(*source, span, "The code fence " + quote(opening) + " was skipped."));
  }
  return reading;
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
  auto reading = readWithinFence(source);
  if (reading && shape == Shape::Square && !reading->grid.size().isSquare()) {
    return refuseRectangle(*source, *reading);
  }
  return reading;
}

} // namespace katascope::snail
