#pragma once

#include "core/snail/Grid.h"
#include "core/snail/reader/Scanning.h"

namespace katascope::snail {

/// Gathers cells into a grid, and holds the rules that every form shares: the limits, no empty
/// cell, and rows of one length. Every string_view given to it is a part of the source.
class Collector {
public:
  explicit Collector(const Source& source);

  /// For a cell that is known to be filled and to hold no control character.
  Result<void> addPlain(std::string_view cell) {
    if (cell.size() > maxCellCharacters || cells_.offsets.size() == nextLook_) [[unlikely]] {
      return add(cell);
    }
    store(cell.data() - text_.data(), cell.size());
    return {};
  }
  Result<void> add(std::string_view cell);
  Result<void> add(const Quoted& cell);
  Result<void> endRow(std::string_view row);

  Size size() const { return size_; }
  int cellsInRow() const { return static_cast<int>(cells_.offsets.size()) - size_.cellCount(); }
  Grid finish() && { return {size_, std::move(cells_)}; }

  Failure refuseAt(std::string_view part, std::string message) const;
  /// For the cell that would come next.
  Failure refuseEmptyCell(std::string_view at) const;
  Failure refuseEmptyCell(std::string_view at, Cell cell) const;
  Failure refuseOpenQuote(std::string_view rest) const;
  Failure refuseAfterQuote(const Quoted& cell, std::string_view rest) const;

private:
  Result<void> check(std::string_view value, std::string_view spelling);
  void store(std::size_t offset, std::size_t length) {
    cells_.offsets.push_back(static_cast<std::uint32_t>(offset));
    cells_.lengths.push_back(static_cast<std::uint16_t>(length));
  }

  std::string_view text_;
  IsCancelled isCancelled_;
  /// At this many cells, look whether the reading is cancelled or the grid is full.
  std::size_t nextLook_ = 0;
  StoredCells cells_;
  /// Of the rows that have ended.
  Size size_;
};

} // namespace katascope::snail
