#include "core/snail/reader/Collector.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>

namespace katascope::snail {
namespace {

constexpr std::string_view rowEnd = R"(\\)";

/// `\begin{bmatrix}`, or `\begin{array}{cc}` with its columns. Empty if the text has no matrix.
std::string_view beginningIn(std::string_view text) {
  constexpr std::string_view begin = R"(\begin{)";
  for (std::size_t at = text.find(begin); at != npos; at = text.find(begin, at + 1)) {
    const std::string_view rest = text.substr(at);
    const std::string_view head = rest.substr(0, rest.find('}') + 1);
    if (head.find("matrix") != npos) {
      return head;
    }
    if (head.ends_with("{array}") || head.ends_with("{tabular}")) {
      return rest.substr(0, rest.find('}', head.size()) + 1);
    }
  }
  return {};
}

/// Everything but the cells, their ampersands and the ends of rows.
Result<Skips> markupIn(const Source& source) {
  const std::string_view text = *source;
  const std::string kind = "LaTeX round the cells";
  Skips skips(source);
  std::string_view body = text;
  if (const std::string_view beginning = beginningIn(text); !beginning.empty()) {
    const std::size_t start = spanOf(beginning, text).end();
    const std::size_t end = std::min(text.find(R"(\end{)", start), text.size());
    if (const std::string_view second = beginningIn(text.substr(start)); !second.empty()) {
      return refuse(text, spanOf(second, text),
                    quote(second) + " begins a second matrix. Give one.");
    }
    std::string_view after = text.substr(end);
    if (const std::string_view tail = takeLine(after); tail.find('^') != npos) {
      const std::string_view power = tail.substr(tail.find('^'));
      return refuse(text, spanOf(power, text),
                    quote(power) + " would change the grid. Give the grid that it makes.");
    }
    body = text.substr(start, end - start);
    skips.add(trim(text.substr(0, start)), kind);
    skips.add(text.substr(end), kind);
  }
  for (std::size_t at = body.find_first_of("%\\"); at != npos; at = body.find_first_of("%\\", at)) {
    std::string_view rest = body.substr(at);
    std::string_view part = rest.substr(0, 2);
    if (rest.starts_with('%')) {
      skips.add(part = takeLine(rest), "a comment");
    } else if (rest.starts_with("\\hline")) {
      skips.add(part = rest.substr(0, 6), kind);
    } else if (rest.starts_with(R"(\\[)")) {
      skips.add(rest.substr(2, rest.find(']') - 1), kind);
    }
    at += part.size();
  }
  return skips;
}

Result<GridReading> readCells(const Source& source) {
  Collector cells(source);
  for (std::string_view rest = trim(*source); !rest.empty();) {
    const std::string_view row = trim(rest.substr(0, rest.find(rowEnd)));
    rest = skipSpaces(
        rest.substr(std::min(rest.size(), std::min(rest.find(rowEnd), rest.size()) + 2)));
    for (std::size_t at = 0; at <= row.size();) {
      const std::size_t end = std::min(row.find('&', at), row.size());
      const std::string_view cell = trim(row.substr(at, end - at));
      if (cell.starts_with('\\') && cell.ends_with("dots")) {
        return cells.refuseAt(cell, quote(cell) +
                                        " stands for cells that were left out. Give every cell.");
      }
      if (auto added = cell.empty() ? cells.refuseEmptyCell(row) : cells.add(cell); !added) {
        return Failure(added.error());
      }
      at = end + 1;
    }
    if (auto ended = cells.endRow(row); !ended) {
      return Failure(ended.error());
    }
  }
  return GridReading{cells.size().rows == 0 ? Grid() : std::move(cells).finish(), Form::Latex};
}

} // namespace

bool isLatex(std::string_view text) {
  const std::string_view head = text.substr(0, longestLeadIn);
  const std::string_view code = head.substr(0, head.find('"'));
  const std::string_view firstRow = code.substr(0, code.find(rowEnd));
  return !beginningIn(code).empty() ||
         (firstRow.size() < code.size() && firstRow.find('&') != npos &&
          firstRow.find_first_of("[\n") == npos && std::ranges::any_of(firstRow, isDigit));
}

Result<GridReading> readLatex(const Source& source) {
  return markupIn(source).and_then(
      [](const Skips& skips) { return skips.told(readCells(skips.rest())); });
}

} // namespace katascope::snail
