#pragma once

#include <algorithm>
#include <compare>
#include <cstdlib>
#include <string>

namespace katascope::snail {

/// Counted from 0 at the top left. It may lie outside a grid.
struct Cell {
  int row = 0;
  int column = 0;

  auto operator<=>(const Cell&) const = default;
};

/// In clockwise order.
enum class Heading { Right, Down, Left, Up };

constexpr Heading clockwise(Heading heading) {
  return static_cast<Heading>((static_cast<int>(heading) + 1) % 4);
}

constexpr Cell ahead(Cell from, Heading heading, int distance = 1) {
  switch (heading) {
  case Heading::Right:
    return {from.row, from.column + distance};
  case Heading::Down:
    return {from.row + distance, from.column};
  case Heading::Left:
    return {from.row, from.column - distance};
  case Heading::Up:
    return {from.row - distance, from.column};
  }
  return from;
}

/// The empty grid is 0 × 0. Every other has at least one row and one column.
struct Size {
  int rows = 0;
  int columns = 0;

  constexpr int cellCount() const { return rows * columns; }
  constexpr bool isSquare() const { return rows == columns; }
  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  /// The cell's place when the grid is read row by row.
  constexpr int indexOf(Cell cell) const { return cell.row * columns + cell.column; }
  bool operator==(const Size&) const = default;
};

/// A rectangle of cells.
struct Block {
  /// Its top left cell.
  Cell corner;
  Size size;

  /// The smallest block that holds both.
  static Block spanning(Cell a, Cell b) {
    return {{std::min(a.row, b.row), std::min(a.column, b.column)},
            {std::abs(a.row - b.row) + 1, std::abs(a.column - b.column) + 1}};
  }

  /// The first row and column beyond it.
  constexpr Cell end() const { return {corner.row + size.rows, corner.column + size.columns}; }
  constexpr bool isEmpty() const { return size.rows <= 0 || size.columns <= 0; }
  constexpr bool contains(Cell cell) const {
    return size.contains({cell.row - corner.row, cell.column - corner.column});
  }
  constexpr Block within(const Block& other) const {
    const Cell from{std::max(corner.row, other.corner.row),
                    std::max(corner.column, other.corner.column)};
    const Block common{from,
                       {std::min(end().row, other.end().row) - from.row,
                        std::min(end().column, other.end().column) - from.column}};
    return common.isEmpty() ? Block{} : common;
  }
  /// Row by row.
  template <typename Visit>
  void forEachCell(Visit visit) const {
    for (int row = corner.row; row < end().row; ++row) {
      for (int column = corner.column; column < end().column; ++column) {
        visit(Cell{row, column});
      }
    }
  }
  bool operator==(const Block&) const = default;
};

/// "[2, 0]"
inline std::string toText(Cell cell) {
  return "[" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + "]";
}

/// "3 × 7"
inline std::string toText(Size size) {
  return std::to_string(size.rows) + " × " + std::to_string(size.columns);
}

} // namespace katascope::snail
