#include "core/snail/Spiral.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace katascope::snail {

// Legs take a row and a column in turn, until one or the other runs out.
int Spiral::legCount() const {
  return std::max(0, std::min(2 * size_.rows - 1, 2 * size_.columns));
}

Block Spiral::restAfter(int legs) const {
  return {{(legs + 3) / 4, legs / 4}, {size_.rows - (legs + 1) / 2, size_.columns - legs / 2}};
}

int Spiral::cellsBefore(int leg) const {
  return size_.cellCount() - restAfter(leg).size.cellCount();
}

Leg Spiral::leg(int number) const {
  const auto [corner, size] = restAfter(number);
  const auto heading = static_cast<Heading>(number % 4);
  const bool fromBottom = heading == Heading::Left || heading == Heading::Up;
  const bool fromRight = heading == Heading::Down || heading == Heading::Left;
  return {.number = number,
          .heading = heading,
          .first = {corner.row + (fromBottom ? size.rows - 1 : 0),
                    corner.column + (fromRight ? size.columns - 1 : 0)},
          .length = number % 2 == 0 ? size.columns : size.rows,
          .start = cellsBefore(number)};
}

Leg Spiral::legAt(int place) const {
  const auto numbers = std::views::iota(0, legCount() + 1);
  const auto endsEarlier = [&](int number) { return cellsBefore(number + 1) <= place; };
  return leg(*std::ranges::partition_point(numbers, endsEarlier));
}

Cell Spiral::cellAt(int place) const {
  const Leg run = legAt(place);
  return ahead(run.first, run.heading, place - run.start);
}

int Spiral::placeOf(Cell cell) const {
  // Each side would take the cell on some lap. The side that comes to it first has it.
  const Leg run = leg(std::min({4 * cell.row, 4 * (size_.columns - 1 - cell.column) + 1,
                                4 * (size_.rows - 1 - cell.row) + 2, 4 * cell.column + 3}));
  return run.start + std::abs(cell.row - run.first.row) + std::abs(cell.column - run.first.column);
}

} // namespace katascope::snail
