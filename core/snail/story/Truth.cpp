#include "core/snail/story/Truth.h"

#include "core/snail/Spiral.h"

#include <algorithm>

namespace katascope::snail::exhibit {
namespace {

Size sizeOf(const Grid& grid) {
  const bool empty = grid.empty() || grid.front().empty();
  return empty ? Size{} : Size{static_cast<int>(grid.size()), static_cast<int>(grid[0].size())};
}

Cell trueAhead(Cell from, Heading heading) {
  const auto to = snail::ahead({from.row, from.column}, static_cast<snail::Heading>(heading));
  return {to.row, to.column};
}

Heading trueTurn(Heading heading) {
  return static_cast<Heading>(snail::clockwise(static_cast<snail::Heading>(heading)));
}

bool trulyInside(const Grid& grid, Cell cell) {
  return sizeOf(grid).contains({cell.row, cell.column});
}

optional<Move> trueMove(const Grid& grid, const Seen& seen, Move last) {
  for (const Heading heading : {last.heading, trueTurn(last.heading)}) {
    if (const Cell to = trueAhead(last.cell, heading);
        trulyInside(grid, to) && !seen.contains(to)) {
      return Move{to, heading};
    }
  }
  return nullopt;
}

bool trulyValid(const List& list) {
  const auto allRowsHave = [&](std::size_t length) {
    return std::ranges::all_of(list, [&](const Item& item) {
      return std::holds_alternative<Row>(item) && std::get<Row>(item).size() == length;
    });
  };
  return !list.empty() && (allRowsHave(list.size()) || (list.size() == 1 && allRowsHave(0)));
}

Path truePath(const Grid& grid) {
  const Size size = sizeOf(grid);
  Path path;
  for (int place = 0; place < size.cellCount(); ++place) {
    const auto [row, column] = Spiral(size).cellAt(place);
    path.push_back({row, column});
  }
  return path;
}

optional<Row> trueSort(const List& list) {
  if (!trulyValid(list)) {
    return nullopt;
  }
  const Grid grid = asGrid(list);
  Row values;
  for (const auto [row, column] : truePath(grid)) {
    values.push_back(grid[row][column]);
  }
  return values;
}

} // namespace

Code trueParts() {
  return {.ahead = trueAhead,
          .isInside = trulyInside,
          .clockwise = trueTurn,
          .isNew = [](const Seen& seen, Cell cell) { return !seen.contains(cell); },
          .allSeen = [](const Grid& grid,
                        const Seen& seen) { return std::ssize(seen) == sizeOf(grid).cellCount(); },
          .nextMove = trueMove,
          .isValid = trulyValid,
          .pathOf = truePath,
          .snail = trueSort};
}

} // namespace katascope::snail::exhibit
