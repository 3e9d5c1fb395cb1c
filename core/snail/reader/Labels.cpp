// The labels that pandas, R and spreadsheets print round a table.

#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>
#include <set>

namespace katascope::snail {
namespace {

struct Header {
  /// Without the empty place at its start.
  std::string_view labels;
  Separation separation;
};

/// Nothing unless the line leaves its first place empty, by an empty cell or by an indent.
std::optional<Header> headerIn(std::string_view line, std::string_view below) {
  const std::string_view filled = trim(line);
  const std::string_view cell = filled.substr(filled.starts_with("\"\"") ? 2 : 0);
  if (startsWithOneOf(cell, ",;")) {
    return Header{cell.substr(1),
                  {cell.front() == ',' ? Form::Commas : Form::Semicolons, cell.front()}};
  }
  if (filled.starts_with('|')) {
    const std::string_view second = skipSpaces(filled.substr(1));
    return second.starts_with('|') ? std::optional(Header{second, {Form::Markdown, '|'}})
                                   : std::nullopt;
  }
  const std::string_view indent = upTo(line, filled);
  if (indent.find('\t') != std::string_view::npos &&
      trim(below).find('\t') != std::string_view::npos) {
    return Header{filled, {Form::Tabs, '\t'}};
  }
  // An indented title reaches past the columns.
  const bool overColumns = spanOf(filled, line).offset + (filled.rfind(' ') + 1) < below.size();
  return indent.size() > spanOf(trim(below), below).offset && overColumns
             ? std::optional(Header{filled, {Form::Spaces, ' '}})
             : std::nullopt;
}

bool areDistinct(const Grid& grid, Size block) {
  std::set<std::string> seen;
  Block{{}, block}.forEachCell([&](Cell cell) { seen.insert(grid.at(cell)); });
  return std::ssize(seen) == block.cellCount();
}

std::optional<GridReading> readBelow(const Source& source, std::string_view line,
                                     std::string_view rows) {
  std::string_view rest = rows;
  std::string_view firstRow = takeFilledLine(rest);
  firstRow = isRuleLine(firstRow, 0) ? takeFilledLine(rest) : firstRow;
  const auto header = firstRow.empty() ? std::nullopt : headerIn(line, firstRow);
  if (!header) {
    return std::nullopt;
  }
  const auto labels = readRows(source, header->labels, header->separation);
  const auto first = readRows(source, firstRow, header->separation);
  if (!labels || !first || first->grid.cellCount() != labels->grid.cellCount() + 1 ||
      !areDistinct(labels->grid, labels->grid.size()) || !isBalanced(first->grid.at({0, 0})) ||
      !isBalanced(labels->grid.at({0, 0}))) {
    return std::nullopt;
  }
  auto body = readRows(source, rows, header->separation);
  // Numbers that repeat are more likely a grid's own, under a first row that lacks a cell.
  if (!body || (!holdsWord(line) && !areDistinct(body->grid, {body->grid.size().rows, 1}))) {
    return std::nullopt;
  }
  const std::string_view text = *source;
  if (const std::string_view title = trim(upTo(text, line)); !title.empty()) {
    body->warnings.push_back(skipped(text, title, "a title"));
  }
  body->warnings.push_back(
      diagnose(text, spanOf(trim(line), text),
               quote(trim(line)) + " and the first column were skipped, as labels."));
  body->grid = body->grid.withoutFirstColumn();
  return std::move(*body);
}

} // namespace

std::optional<GridReading> readLabelledTable(const Source& source) {
  constexpr int mostTitleLines = 3;
  std::string_view rest = *source;
  for (int above = 0; above <= mostTitleLines && !rest.empty(); ++above) {
    const std::string_view line = takeFilledLine(rest);
    if (auto reading = readBelow(source, line, rest)) {
      return reading;
    }
    if (line.size() > longestLeadIn || !holdsWord(line) || !isBalanced(line)) {
      break;
    }
  }
  return std::nullopt;
}

} // namespace katascope::snail
