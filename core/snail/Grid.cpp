#include "core/snail/Grid.h"

#include "core/snail/Spiral.h"

#include <charconv>

namespace katascope::snail {
namespace {

// SplitMix64, which gives its nth number without making those before it.
int randomDigit(std::uint64_t seed, int index) {
  std::uint64_t bits = seed + 0x9E3779B97F4A7C15 * (static_cast<std::uint64_t>(index) + 1);
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return static_cast<int>((bits ^ (bits >> 31)) % 10);
}

} // namespace

Grid::Grid(Size size, StoredCells cells)
    : size_(size), stored_(std::make_shared<const StoredCells>(std::move(cells))) {}

Grid Grid::of(const Rows& rows) {
  if (rows.empty() || rows.front().empty()) {
    return {};
  }
  StoredCells cells{.text = std::make_shared<const std::string>()};
  for (const Values& row : rows) {
    for (const std::string& value : row) {
      cells.offsets.push_back(static_cast<std::uint32_t>(cells.unescaped.size()));
      cells.lengths.push_back(static_cast<std::uint16_t>(value.size()));
      cells.unescaped += value;
    }
  }
  return {{static_cast<int>(rows.size()), static_cast<int>(rows.front().size())}, std::move(cells)};
}

std::string Grid::at(Cell cell) const {
  Scratch scratch;
  return std::string(at(cell, scratch));
}

Grid Grid::withoutFirstColumn() const {
  StoredCells kept{stored_->text, stored_->unescaped};
  block().forEachCell([&](Cell cell) {
    if (cell.column > 0) {
      kept.offsets.push_back(stored_->offsets[size_.indexOf(cell)]);
      kept.lengths.push_back(stored_->lengths[size_.indexOf(cell)]);
    }
  });
  return {{size_.rows, size_.columns - 1}, std::move(kept)};
}

Rows Grid::rows() const {
  Rows rows(size_.rows);
  block().forEachCell([&](Cell cell) { rows[cell.row].push_back(at(cell)); });
  return rows;
}

std::optional<TextSpan> Grid::spanOf(Cell cell) const {
  const int index = size_.indexOf(cell);
  if (!stored_ || stored_->offsets[index] >= stored_->text->size()) {
    return std::nullopt;
  }
  return TextSpan{stored_->offsets[index], stored_->lengths[index]};
}

std::string_view Grid::generate(Cell cell, Scratch& scratch) const {
  int number = size_.indexOf(cell) + 1;
  if (rule_ == Rule::Spiral) {
    number = Spiral(size_).placeOf(cell) + 1;
  } else if (rule_ == Rule::Random) {
    number = randomDigit(seed_, size_.indexOf(cell));
  }
  char* const start = scratch.data();
  return {start, std::to_chars(start, start + scratch.size(), number).ptr};
}

} // namespace katascope::snail
