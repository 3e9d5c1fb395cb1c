#pragma once

#include "core/kata/Diagnostic.h"
#include "core/snail/Cell.h"

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace katascope::snail {

constexpr int maxCells = 16'000'000;
constexpr std::size_t maxCellCharacters = 200;

using Values = std::vector<std::string>;
using Rows = std::vector<Values>;

/// Cells as spans of one text, row by row: six bytes each, however the text is laid out.
struct StoredCells {
  /// What was read.
  std::shared_ptr<const std::string> text;
  /// Cells that differ from their spelling, such as "a""b". It continues the text's offsets.
  std::string unescaped;
  std::vector<std::uint32_t> offsets;
  std::vector<std::uint16_t> lengths;

  std::string_view at(std::size_t index) const {
    const std::size_t offset = offsets[index];
    const bool spelt = offset < text->size();
    return {spelt ? text->data() + offset : unescaped.data() + (offset - text->size()),
            lengths[index]};
  }
};

/// An immutable rectangle of text cells. Copies are cheap, and generated grids store no cells.
class Grid {
public:
  /// Room for a generated cell's digits.
  using Scratch = std::array<char, 12>;

  /// The empty grid, `[[]]`.
  Grid() = default;
  /// There must be as many cells as the size says.
  Grid(Size size, StoredCells cells);
  /// The rows must be equally long.
  static Grid of(const Rows& rows);

  /// 1, 2, 3 and so on, row by row.
  static Grid counting(Size size) { return {size, Rule::Count, 0}; }
  /// 1, 2, 3 and so on, along the spiral.
  static Grid spiral(Size size) { return {size, Rule::Spiral, 0}; }
  /// Digits, the same on every platform.
  static Grid random(Size size, std::uint64_t seed) { return {size, Rule::Random, seed}; }

  Size size() const { return size_; }
  Block block() const { return {{}, size_}; }
  int cellCount() const { return size_.cellCount(); }
  bool contains(Cell cell) const { return size_.contains(cell); }

  /// The cell must be inside.
  std::string at(Cell cell) const;
  /// The same without a copy. It lasts as long as both the grid and the scratch's content.
  std::string_view at(Cell cell, Scratch& scratch) const {
    return stored_ ? stored_->at(size_.indexOf(cell)) : generate(cell, scratch);
  }
  Rows rows() const;
  /// Of a grid that was read, and that has more than one column.
  Grid withoutFirstColumn() const;

  /// Where the cell stands in the text that was read, if it stands there letter for letter.
  std::optional<TextSpan> spanOf(Cell cell) const;

private:
  enum class Rule { Count, Spiral, Random };

  Grid(Size size, Rule rule, std::uint64_t seed) : size_(size), rule_(rule), seed_(seed) {}
  std::string_view generate(Cell cell, Scratch& scratch) const;

  Size size_;
  std::shared_ptr<const StoredCells> stored_;
  Rule rule_ = Rule::Count;
  std::uint64_t seed_ = 0;
};

} // namespace katascope::snail
