#include "core/kata/Text.h"
#include "core/snail/reader/Collector.h"
#include "core/snail/reader/Forms.h"
#include "core/snail/reader/Separator.h"

#include <algorithm>

namespace katascope::snail {
namespace {

/// Reads a row from each line, with one separator.
class RowReader {
public:
  RowReader(const Source& source, Separation separation)
      : cells_(source), separation_(separation), separator_(separation.separator) {}

  Result<Grid> read(std::string_view rows) && {
    for (auto line = takeFilledLine(rows); !line.empty(); line = takeFilledLine(rows)) {
      if (auto row = separator_ == '|' ? readMarkdownLine(trim(line)) : readLine(line); !row) {
        return Failure(row.error());
      }
    }
    if (cells_.size().rows == 0) {
      return cells_.refuseAt(rows, "There is no grid. Type rows of cells, such as [[1, 2], [3, "
                                   "4]], or \"count 5\".");
    }
    return std::move(cells_).finish();
  }

private:
  /// What surrounds a row's cells. It is ignored if every row has the same.
  struct Margins {
    std::string_view before;
    std::string_view after;
  };

  Result<void> readMarkdownLine(std::string_view line) {
    if (isRuleLine(line, cells_.size().rows) ||
        line.find_first_not_of("| \t") == std::string_view::npos) {
      return {};
    }
    std::string_view row = line.substr(line.starts_with('|') ? 1 : 0);
    row.remove_suffix(row.ends_with('|') && !row.ends_with("\\|") ? 1 : 0);
    return readCells(row).and_then([&] { return cells_.endRow(line); });
  }

  Result<void> readLine(std::string_view line) {
    std::string_view row = trim(line);
    while (!row.empty() && (row.back() == separator_ || row.back() == separation_.terminator)) {
      row = trim(row.substr(0, row.size() - 1));
    }
    const Margins margins{upTo(line, row), line.substr(spanOf(row, line).end())};
    if (cells_.size().rows == 0) {
      first_ = margins;
    }
    return readCells(row).and_then([&] { return checkMargins(margins); }).and_then([&] {
      return cells_.endRow(row);
    });
  }

  // A stray tab is only white space, unless the row is short of a cell.
  Result<void> checkMargins(const Margins& margins) const {
    const auto [row, width] = cells_.size();
    const int count = cells_.cellsInRow();
    if (separator_ == ' ' || row == 0 || (separator_ == '\t' && count == width)) {
      return {};
    }
    const auto separators = [&](std::string_view margin) {
      return std::ranges::count(margin, separator_);
    };
    const auto more = [&](std::string_view margin, std::string_view other) {
      return separators(margin) > separators(other) && (count != width || separators(other) == 0);
    };
    if (count <= width && more(margins.before, first_.before)) {
      return cells_.refuseEmptyCell(margins.before, {row, 0});
    }
    if (count <= width && more(margins.after, first_.after)) {
      return cells_.refuseEmptyCell(margins.after);
    }
    if (count >= width && more(first_.before, margins.before)) {
      return cells_.refuseEmptyCell(first_.before, {0, 0});
    }
    if (count >= width && more(first_.after, margins.after)) {
      return cells_.refuseEmptyCell(first_.after, {0, width});
    }
    return {};
  }

  Result<void> readCells(std::string_view row) {
    for (std::string_view rest = row;;) {
      rest = skipPadding(rest);
      if (rest.empty() || rest.front() == separator_) {
        return cells_.refuseEmptyCell(rest.empty() ? row : rest.substr(0, 1));
      }
      if (auto cell = takeCell(rest); !cell) {
        return cell;
      }
      rest = skipPadding(rest);
      if (rest.empty()) {
        return {};
      }
      rest.remove_prefix(separator_ == ' ' ? 0 : 1);
    }
  }

  Result<void> takeCell(std::string_view& rest) {
    // Most cells of a large table are plain digits.
    const std::string_view digits(rest.begin(), std::ranges::find_if_not(rest, isDigit));
    if (!digits.empty() && endsCell(rest.substr(digits.size()))) {
      rest.remove_prefix(digits.size());
      return cells_.addPlain(digits);
    }
    if (separator_ == '|') {
      return takeMarkdownCell(rest);
    }
    const auto quoted = quotedAtStart(rest, Escapes::Doubled);
    const std::string_view after = quoted ? rest.substr(quoted->whole.size()) : rest;
    if (quoted && endsCell(separator_ == ' ' ? after : skipPadding(after))) {
      rest = after;
      return cells_.add(*quoted);
    }
    // Only CSV's own quote must be paired: 'tis is a fair cell.
    if (rest.starts_with('"')) {
      return quoted ? cells_.refuseAfterQuote(*quoted, skipPadding(after))
                    : cells_.refuseOpenQuote(rest);
    }
    const std::string_view start = rest;
    while (!endsCell(rest)) {
      rest.remove_prefix(1);
    }
    return cells_.add(trim(upTo(start, rest)));
  }

  Result<void> takeMarkdownCell(std::string_view& rest) {
    const std::string_view start = rest;
    std::string value;
    while (!endsCell(rest)) {
      rest.remove_prefix(rest.starts_with("\\|") ? 1 : 0);
      value += rest.front();
      rest.remove_prefix(1);
    }
    const std::string_view cell = trim(upTo(start, rest));
    return trim(value) == cell ? cells_.add(cell)
                               : cells_.add(Quoted{cell, cell, std::string(trim(value))});
  }

  bool endsCell(std::string_view rest) const {
    return rest.empty() || rest.front() == separator_ || (separator_ == ' ' && spaceSize(rest) > 0);
  }

  std::string_view skipPadding(std::string_view rest) const {
    while (spaceSize(rest) > 0 && (separator_ == ' ' || rest.front() != separator_)) {
      rest.remove_prefix(spaceSize(rest));
    }
    return rest;
  }

  Collector cells_;
  Separation separation_;
  char separator_;
  Margins first_;
};

} // namespace

Result<GridReading> readRows(const Source& source, std::string_view part,
                             std::optional<Separation> given) {
  const Separation separation = given ? *given : separationOf(part);
  return RowReader(source, separation).read(part).map([&](Grid grid) {
    GridReading reading{std::move(grid), separation.form};
    if (separation.terminator) {
      const std::string_view line = trim(takeFilledLine(part));
      const std::string_view end = line.substr(line.size() - 1);
      reading.warnings.push_back(diagnose(*source, spanOf(end, *source),
                                          quote(end) + " ends every row, so it was skipped."));
    }
    return reading;
  });
}

} // namespace katascope::snail
