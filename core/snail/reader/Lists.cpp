#include "core/kata/Text.h"
#include "core/snail/reader/Collector.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Skipping.h"

#include <algorithm>
#include <array>
#include <utility>

namespace katascope::snail {
namespace {

constexpr std::string_view endsOfCell = "[{(]}),;";

/// The bytes that need no second look inside a cell. The zero after the text is not one.
constexpr auto ordinaryBytes = [] {
  std::array<bool, 256> ordinary{};
  for (char c = '!'; c <= '~'; ++c) {
    ordinary[c] = !isOneOf(c, endsOfCell) && !isOneOf(c, "\"'");
  }
  return ordinary;
}();

bool isEllipsis(std::string_view text) {
  return text == "..." || text == "…";
}

/// Reads a list of rows, or one list whose rows end with semicolons.
class ListReader {
public:
  ListReader(const Source& source, std::size_t opening)
      : text_(*source), rest_(text_.substr(opening)), cells_(source) {}

  Result<GridReading> read() && {
    const std::string_view start = rest_;
    const std::string_view inside = rest_.substr(1);
    const bool nested = startsRow(skipSpaces(inside.substr(lispHeadLength(inside))));
    return (nested ? readListOfRows() : readBareRows())
        .and_then([&] { return checkSurroundings(text_, spanOf(since(start), text_)); })
        .map([&](Warnings warnings) {
          warnings.insert(warnings.end(), warnings_.begin(), warnings_.end());
          Grid grid = cells_.size().columns == 0 ? Grid() : std::move(cells_).finish();
          return GridReading{std::move(grid), Form::Brackets, std::move(warnings)};
        });
  }

private:
  static bool startsRow(std::string_view rest) {
    return startsWithOneOf(rest.substr(rowTypeLength(rest)), openers);
  }

  Result<void> readListOfRows() {
    const std::string_view opener = takeOpener();
    for (rest_ = skipSpaces(rest_); !rest_.empty() && !startsWithOneOf(rest_, closers);) {
      if (!startsRow(rest_)) {
        return refuseOutsideRow();
      }
      if (auto row = readRow(); !row) {
        return row;
      }
      rest_ = afterRowSeparator();
    }
    return close(opener);
  }

  /// With whatever constructs it, which may be a call round the row, as in `array([1, 2])`.
  Result<void> readRow() {
    std::vector<std::string_view> calls;
    while (skipType(rowTypeLength(rest_)) && rest_.starts_with('(') && startsRow(rest_.substr(1))) {
      calls.push_back(take(1));
    }
    Result<void> row = readCells(false);
    for (const std::string_view call : calls) {
      row = row.and_then([&] { return close(call); });
    }
    return row;
  }

  bool skipType(std::size_t length) {
    if (const std::string_view type = trim(take(length));
        length > 0 && !std::exchange(typed_, true)) {
      warnings_.push_back(skipped(text_, type, "what constructs a row"));
    }
    return length > 0;
  }

  std::string_view takeOpener() {
    const std::string_view opener = take(1);
    skipType(opener == "(" ? lispHeadLength(rest_) : 0);
    return opener;
  }

  // MATLAB's `[1 2; 3 4]`, or rows that were printed one by one.
  Result<void> readBareRows() {
    const std::string_view start = rest_;
    if (auto first = readCells(true); !first) {
      return first;
    }
    const std::string_view list = since(start);
    if (cells_.size().columns == 0) {
      return cells_.refuseAt(list, quote(list) + " has no rows. The empty grid is [[]].");
    }
    if (sawSemicolon_) {
      return {};
    }
    if (cells_.size().rows > 1) {
      warn(list, " has no inner brackets, so each line was read as a row.");
      return {};
    }
    while (startsRow(afterRowSeparator())) {
      rest_ = afterRowSeparator();
      if (auto row = readRow(); !row) {
        return row;
      }
    }
    if (cells_.size().rows == 1) {
      return cells_.refuseAt(list, quote(list) + " is a flat list. A grid is a list of rows, such "
                                                 "as [[1, 2], [3, 4]].");
    }
    return {};
  }

  /// From an opening bracket to its partner.
  Result<void> readCells(bool linesAreRows) {
    const int rowsBefore = cells_.size().rows;
    rowStart_ = rest_;
    const std::string_view opener = takeOpener();
    afterCell_ = false;
    while (!rest_.empty() && !isOneOf(rest_.front(), closers)) {
      if (auto part = readPart(linesAreRows); !part) {
        return part;
      }
    }
    return close(opener).and_then([&]() -> Result<void> {
      if (cells_.cellsInRow() == 0 && cells_.size() == Size{1, 0}) {
        return cells_.refuseAt(since(rowStart_), "Row 2 is empty, like row 1. Give them cells, or "
                                                 "write [[]] for the empty grid.");
      }
      const bool ended = cells_.cellsInRow() == 0 && cells_.size().rows > rowsBefore;
      return ended ? Result<void>() : endRow();
    });
  }

  Result<void> readPart(bool linesAreRows) {
    if (auto run = readOrdinaryCells(); !run || rest_.empty()) {
      return run;
    }
    const char c = rest_.front();
    if (c == ',') {
      const std::string_view comma = take(1);
      return std::exchange(afterCell_, false) ? Result<void>() : cells_.refuseEmptyCell(comma);
    }
    if (c == ';' || (linesAreRows && afterCell_ && isOneOf(c, "\r\n"))) {
      sawSemicolon_ = sawSemicolon_ || c == ';';
      auto ended = cells_.cellsInRow() > 0 ? endRow() : Result<void>();
      take(1);
      rowStart_ = rest_;
      afterCell_ = false;
      return ended;
    }
    if (isOneOf(c, openers)) {
      return cells_.refuseAt(take(1), quote({&c, 1}) +
                                          " opens a list where a cell should be. The limit is "
                                          "lists two deep: a list of rows, each a list of cells.");
    }
    if (isOneOf(c, closers) || !take(spaceSize(rest_)).empty()) {
      return {};
    }
    afterCell_ = true;
    return startsWithQuote(rest_) ? readQuotedCell() : readBareCell();
  }

  // A large file spends nearly all its time here: ASCII cells, each followed by "," or " ".
  Result<void> readOrdinaryCells() {
    const char* start = rest_.data();
    while (true) {
      while (*start == ' ') {
        ++start;
      }
      const char* end = start;
      while (ordinaryBytes[static_cast<unsigned char>(*end)]) {
        ++end;
      }
      if (end == start || (*end != ',' && *end != ' ') || *start == '.' || *start == '/') {
        take(start - rest_.data());
        return {};
      }
      if (auto added = cells_.addPlain({start, end}); !added) {
        return added;
      }
      afterCell_ = *end != ',';
      start = end + 1;
    }
  }

  bool atEndOfCell(std::string_view rest) const {
    return rest.empty() || isOneOf(rest.front(), endsOfCell) || spaceSize(rest) > 0;
  }

  std::string_view takeWord() {
    std::size_t length = 1;
    while (!atEndOfCell(rest_.substr(length))) {
      ++length;
    }
    return take(length);
  }

  Result<void> readBareCell() {
    const std::string_view cell = takeWord();
    if (cell.starts_with("//") || cell.starts_with("/*")) {
      return cells_.refuseAt(cell, quote(cell) + " starts a comment that runs past the end of the "
                                                 "row. Take it out, or put the cell in quotes.");
    }
    return isEllipsis(cell) ? refuseEllipsis(cell) : cells_.add(cell);
  }

  Result<void> readQuotedCell() {
    const auto cell = quotedAtStart(rest_, Escapes::Backslash);
    if (!cell) {
      return cells_.refuseOpenQuote(rest_);
    }
    take(cell->whole.size());
    return atEndOfCell(rest_) ? cells_.add(*cell) : cells_.refuseAfterQuote(*cell, rest_);
  }

  Result<void> close(std::string_view opener) {
    const std::string_view closer = closers.substr(openers.find(opener), 1);
    if (rest_.empty()) {
      return cells_.refuseAt(opener,
                             quote(opener) + " is never closed. Add " + quote(closer) + ".");
    }
    if (const std::string_view found = take(1); found != closer) {
      return cells_.refuseAt(found, quote(found) + " does not match " + quote(opener) +
                                        ". Close it with " + quote(closer) + ".");
    }
    return {};
  }

  Failure refuseOutsideRow() {
    const std::string_view word = takeWord();
    if (isEllipsis(word)) {
      return refuseEllipsis(word);
    }
    return cells_.refuseAt(word, quote(word) + " stands between the rows. Put every cell inside a "
                                               "row's brackets, and one comma between rows.");
  }

  Failure refuseEllipsis(std::string_view dots) const {
    return cells_.refuseAt(dots, quote(dots) + " stands for cells that were left out in printing. "
                                               "Give every cell, or put it in quotes.");
  }

  std::string_view afterRowSeparator() const {
    const std::string_view next = skipSpaces(rest_);
    return skipSpaces(next.substr(startsWithOneOf(next, ",;") ? 1 : 0));
  }

  Result<void> endRow() { return cells_.endRow(trim(since(rowStart_))); }
  std::string_view since(std::string_view start) const { return upTo(start, rest_); }

  std::string_view take(std::size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void warn(std::string_view part, const std::string& what) {
    warnings_.push_back(diagnose(text_, spanOf(part, text_), quote(part) + what));
  }

  std::string_view text_;
  std::string_view rest_;
  std::string_view rowStart_;
  Collector cells_;
  Warnings warnings_;
  /// A cell has been read since the last comma.
  bool afterCell_ = false;
  bool sawSemicolon_ = false;
  bool typed_ = false;
};

} // namespace

Result<GridReading> readLists(const Source& source, std::size_t opening) {
  return ListReader(source, opening).read();
}

} // namespace katascope::snail
