// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v17 {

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

optional<Row> snail(const List& /*list*/) {
  return Row{};
}
// listing: end

} // namespace v17

Exhibit sortStub() {
  return {__FILE_NAME__,
          {.ahead = v17::ahead,
           .isInside = v17::isInside,
           .clockwise = v17::clockwise,
           .isNew = v17::isNew,
           .allSeen = v17::allSeen,
           .nextMove = v17::nextMove,
           .isValid = v17::isValid,
           .pathOf = v17::pathOf,
           .snail = v17::snail}};
}

} // namespace katascope::snail::exhibit
