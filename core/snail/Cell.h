#pragma once

#include <compare>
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

/// "[2, 0]"
inline std::string toText(Cell cell) {
  return "[" + std::to_string(cell.row) + ", " + std::to_string(cell.column) + "]";
}

/// "3 × 7"
inline std::string toText(Size size) {
  return std::to_string(size.rows) + " × " + std::to_string(size.columns);
}

} // namespace katascope::snail
