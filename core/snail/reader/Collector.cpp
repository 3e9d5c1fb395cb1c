#include "core/snail/reader/Collector.h"

#include "core/kata/Text.h"
#include "core/kata/Utf8.h"

#include <algorithm>

namespace katascope::snail {

Collector::Collector(const Source& source)
    : text_(*source), isCancelled_(source.isCancelled), cells_{.text = source.text} {
  // Room for the most that the text could hold, so nothing is moved. Unused pages cost nothing.
  const std::size_t most = std::min<std::size_t>(maxCells, text_.size() / 2 + 1);
  cells_.offsets.reserve(most);
  cells_.lengths.reserve(most);
}

Result<void> Collector::add(std::string_view cell) {
  return check(cell, cell).map([&] { store(spanOf(cell, text_).offset, cell.size()); });
}

Result<void> Collector::add(const Quoted& cell) {
  if (!cell.unescaped) {
    return check(cell.inside, cell.whole).map([&] {
      store(spanOf(cell.inside, text_).offset, cell.inside.size());
    });
  }
  return check(*cell.unescaped, cell.whole).map([&] {
    store(text_.size() + cells_.unescaped.size(), cell.unescaped->size());
    cells_.unescaped += *cell.unescaped;
  });
}

Result<void> Collector::check(std::string_view value, std::string_view spelling) {
  if (skipSpaces(value).empty()) {
    return refuseEmptyCell(spelling);
  }
  if (cells_.offsets.size() == maxCells) {
    return refuseAt(spelling, "The grid passes the limit of 16 million cells here.");
  }
  if (cells_.offsets.size() == nextLook_) {
    nextLook_ = std::min<std::size_t>(nextLook_ + (1 << 16), maxCells);
    if (isCancelled_ && isCancelled_()) {
      return readingCancelled();
    }
  }
  if (value.size() > maxCellCharacters && utf8::length(value) > maxCellCharacters) {
    return refuseAt(spelling, quote(value) + " is longer than the limit of " +
                                  std::to_string(maxCellCharacters) + " characters a cell.");
  }
  if (std::ranges::any_of(value, isControl)) {
    return refuseAt(spelling, quote(value) + " holds a line break or another control character. "
                                             "A cell is plain text on one line.");
  }
  return {};
}

Result<void> Collector::endRow(std::string_view row) {
  const int count = cellsInRow();
  if (size_.rows > 0 && count != size_.columns) {
    return refuseAt(row, "Row " + grouped(size_.rows + 1) + ", " + quote(row) + ", has " +
                             counted(count, "cell") + ", but row 1 has " + grouped(size_.columns) +
                             ". Make every row the same length.");
  }
  size_ = {size_.rows + 1, count};
  return {};
}

Failure Collector::refuseAt(std::string_view part, std::string message) const {
  return refuse(text_, spanOf(part, text_), std::move(message));
}

Failure Collector::refuseEmptyCell(std::string_view at) const {
  return refuseEmptyCell(at, {size_.rows, cellsInRow()});
}

Failure Collector::refuseEmptyCell(std::string_view at, Cell cell) const {
  return refuseAt(at, "Cell " + grouped(cell.column + 1) + " of row " + grouped(cell.row + 1) +
                          " is empty, at " + quote(at) + ". Give it a value.");
}

Failure Collector::refuseOpenQuote(std::string_view rest) const {
  const std::string_view line = takeLine(rest);
  return refuseAt(line, "The quote that opens " + quote(line) +
                            " is not closed on its line. Add the closing quote.");
}

Failure Collector::refuseAfterQuote(const Quoted& cell, std::string_view rest) const {
  const std::string_view next = rest.substr(0, utf8::first(rest).size);
  return refuseAt(next, quote(next) + " follows the quoted cell " + quote(cell.inside) +
                            ". Put a separator between them, or move the quote.");
}

} // namespace katascope::snail
