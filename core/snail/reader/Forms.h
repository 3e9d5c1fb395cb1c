#pragma once

#include "core/snail/Reader.h"
#include "core/snail/reader/Scanning.h"

#include <optional>

// The three families of input. Each gives a rectangle, and leaves the shape to the caller.
namespace katascope::snail {

/// One line that starts with `count`, `spiral` or `random`.
bool isRecipe(std::string_view text);
Result<GridReading> readRecipe(std::string_view text);

/// Where bracketed data starts, after whatever a language puts before it.
struct Opening {
  /// The offset of the bracket.
  std::size_t bracket = 0;
  /// Round brackets left open before it, as in `array(`.
  int calls = 0;
  /// Lines above it that are no part of the code.
  TextSpan title{};
};

/// Nothing if the text is not a list in brackets.
std::optional<Opening> findOpening(std::string_view text);
/// The length of a type that stands before a row's bracket, as in `vec![` or `new int[] {`.
std::size_t rowTypeLength(std::string_view rest);
/// Refuses whatever follows the data, but for the end of its calls and of its statement.
Result<void> checkClosing(std::string_view text, std::size_t offset, int calls);
Result<GridReading> readLists(const Source& source, const Opening& opening);

/// Rows on lines, less any title or header.
Result<GridReading> readTable(const Source& source);
/// Every line of this part of the source is a row.
Result<GridReading> readRows(const Source& source, std::string_view part);

} // namespace katascope::snail
