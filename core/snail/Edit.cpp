#include "core/snail/Edit.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"
#include "core/snail/Answer.h"
#include "core/snail/reader/Reader.h"
#include "core/snail/reader/Scanning.h"

#include <algorithm>

namespace katascope::snail {
namespace {

std::string alignedColumns(const Rows& rows) {
  std::size_t width = 0;
  for (const Values& row : rows) {
    for (const std::string& value : row) {
      width = std::max(width, utf8::length(value));
    }
  }
  // One long cell should not widen all the others.
  width = std::min<std::size_t>(width, 8);
  std::string text;
  for (const Values& row : rows) {
    for (const std::string& value : row) {
      text.append(width - std::min(width, utf8::length(value)), ' ');
      text += value;
      text += ' ';
    }
    text.back() = '\n';
  }
  text.pop_back();
  return text;
}

bool readsAs(const std::string& text, const Rows& rows) {
  const auto reading = readGrid(text, Shape::Any);
  return reading && reading->grid.rows() == rows;
}

} // namespace

Result<std::string> withCell(std::string_view text, const Grid& grid, Cell cell,
                             std::string_view value) {
  value = trim(value);
  if (value.empty()) {
    return refuse("A cell cannot be empty. Give it a value.");
  }
  if (utf8::length(value) > maxCellCharacters || std::ranges::any_of(value, isControl)) {
    return refuse("A cell is one line of at most " + grouped(maxCellCharacters) + " characters.");
  }
  if (grid.cellCount() > maxEditableCells) {
    return refuse("Cells can be edited in grids of up to " + grouped(maxEditableCells) + " cells.");
  }
  Rows rows = grid.rows();
  rows[cell.row][cell.column] = value;

  // The new value may hold a separator or look like a title. Reading back finds every such case.
  if (const auto span = grid.spanOf(cell)) {
    std::string spliced = std::string(text).replace(span->offset, span->length, value);
    if (readsAs(spliced, rows)) {
      return spliced;
    }
  }
  std::string columns = alignedColumns(rows);
  return readsAs(columns, rows) ? columns : jsonOf(Grid::of(rows));
}

} // namespace katascope::snail
