#pragma once

#include "core/snail/reader/Reader.h"
#include "core/snail/reader/Scanning.h"
#include "core/snail/reader/Separator.h"

#include <optional>

// The families of input. Each gives a rectangle, and leaves the shape to the caller.
namespace katascope::snail {

/// One line that starts with `count`, `spiral` or `random`.
bool isRecipe(std::string_view text);
Result<GridReading> readRecipe(std::string_view text);

/// A LaTeX matrix, or rows written with its `&` and `\\`.
bool isLatex(std::string_view text);
Result<GridReading> readLatex(const Source& source);

/// The offset of the bracket that opens a literal, after whatever code or prose stands before it.
/// Nothing if the text is not a list in brackets.
std::optional<std::size_t> findOpening(std::string_view text);
/// Warns of the prose round a literal. Refuses what could be more data, or could change the grid.
Result<Warnings> checkSurroundings(std::string_view text, TextSpan literal);
Result<GridReading> readLists(const Source& source, std::size_t opening);

/// Rows on lines, less any title or header.
Result<GridReading> readTable(const Source& source);
/// A printed table, less the labels of its rows and columns. Nothing if it has none.
std::optional<GridReading> readLabelledTable(const Source& source);
/// Every line of this part of the source is a row.
Result<GridReading> readRows(const Source& source, std::string_view part,
                             std::optional<Separation> given = std::nullopt);
/// Refuses a table in which brackets, comments or markup would be cells beside numbers.
Result<void> checkForMarkup(const Source& source, const Grid& grid);

} // namespace katascope::snail
