// An exhibit of the snail story. Its last function is
// empty on purpose.
#include "core/snail/story/Exhibit.h"

namespace katascope::snail::exhibit {
namespace v15 {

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

Path pathOf(const Grid& /*grid*/) {
  return {};
}
// listing: end

} // namespace v15

Exhibit pathStub() {
  return {__FILE_NAME__,
          {.ahead = v15::ahead,
           .isInside = v15::isInside,
           .clockwise = v15::clockwise,
           .isNew = v15::isNew,
           .allSeen = v15::allSeen,
           .nextMove = v15::nextMove,
           .isValid = v15::isValid,
           .pathOf = v15::pathOf}};
}

} // namespace katascope::snail::exhibit
