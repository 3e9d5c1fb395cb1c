// An exhibit of the snail story. Most of it is dead
// code, which the next version deletes.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v19 {

// listing: begin
Cell ahead(Cell cell, Heading heading) {
  auto [row, column] = cell;
  switch (heading) {
  case Right: return {row, column + 1};
  case Down: return {row + 1, column};
  case Left: return {row, column - 1};
  default: return {row - 1, column};
  }
}

bool isInside(const Grid& grid, Cell cell) {
  auto [row, column] = cell;
  return row >= 0 && row < ssize(grid) && column >= 0 &&
         column < ssize(grid[row]);
}

Heading clockwise(Heading heading) {
  switch (heading) {
  case Right: return Down;
  case Down: return Left;
  case Left: return Up;
  default: return Right;
  }
}

bool isNew(const Seen& seen, Cell cell) {
  return !seen.contains(cell);
}

bool allSeen(const Grid& grid, const Seen& seen) {
  auto columns = grid.empty() ? 0 : grid[0].size();
  return seen.size() == grid.size() * columns;
}

optional<Move> nextMove(const Grid& grid,
                        const Seen& seen, Move last) {
  Heading turned = clockwise(last.heading);
  for (Heading heading : {last.heading, turned}) {
    Cell cell = ahead(last.cell, heading);
    if (isInside(grid, cell) && isNew(seen, cell)) {
      return Move{cell, heading};
    }
  }
  return nullopt;
}

bool isValid(const List& list) {
  if (list == List{Row{}}) {
    return true;
  }
  for (const Item& item : list) {
    const Row* row = get_if<Row>(&item);
    if (!row || row->size() != list.size()) {
      return false;
    }
  }
  return !list.empty();
}

Path pathOf(const Grid& grid) {
  Path path;
  Seen seen;
  optional<Move> move = Move{{0, 0}, Right};
  while (move && !allSeen(grid, seen)) {
    path.push_back(move->cell);
    seen.insert(move->cell);
    move = nextMove(grid, seen, *move);
  }
  return path;
}

Grid turned(const Grid& grid) {
  Grid result(grid.empty() ? 0 : grid[0].size());
  for (const Row& row : grid) {
    auto to = result.rbegin();
    for (const Value& value : row) {
      (to++)->push_back(value);
    }
  }
  return result;
}

optional<Row> snail(const List& list) {
  if (!isValid(list)) {
    return nullopt;
  }
  Grid grid = asGrid(list);
  Row result;
  while (!grid.empty()) {
    for (const Value& value : grid.front()) {
      result.push_back(value);
    }
    grid.erase(grid.begin());
    grid = turned(grid);
  }
  return result;
}
// listing: end

} // namespace v19

Exhibit rotation() {
  return {__FILE_NAME__,
          {.ahead = v19::ahead,
           .isInside = v19::isInside,
           .clockwise = v19::clockwise,
           .isNew = v19::isNew,
           .allSeen = v19::allSeen,
           .nextMove = v19::nextMove,
           .isValid = v19::isValid,
           .pathOf = v19::pathOf,
           .snail = v19::snail,
           .turned = v19::turned}};
}

} // namespace katascope::snail::exhibit
