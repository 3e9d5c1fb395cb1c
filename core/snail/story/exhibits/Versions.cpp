// The exhibits of the snail story, oldest first. A stub
// is empty on purpose, and the program's own solver
// uses none of them.
#include "core/snail/story/Judge.h"

namespace katascope::snail::exhibit {

// listing: begin
namespace aheadStub {
Cell ahead(Cell /*cell*/, Heading /*heading*/) {
  return {};
}
} // namespace aheadStub

namespace aheadDone {
Cell ahead(Cell cell, Heading heading) {
  auto [row, column] = cell;
  switch (heading) {
  case Right: return {row, column + 1};
  case Down: return {row + 1, column};
  case Left: return {row, column - 1};
  default: return {row - 1, column};
  }
}
} // namespace aheadDone

namespace insideStub {
using namespace aheadDone;

bool isInside(const Grid& /*grid*/, Cell /*cell*/) {
  return {};
}
} // namespace insideStub

namespace insideDone {
using namespace aheadDone;

bool isInside(const Grid& grid, Cell cell) {
  auto [row, column] = cell;
  return row >= 0 && row < ssize(grid) && column >= 0 &&
         column < ssize(grid[row]);
}
} // namespace insideDone

namespace clockwiseStub {
using namespace insideDone;

Heading clockwise(Heading /*heading*/) {
  return {};
}
} // namespace clockwiseStub

namespace clockwiseDone {
using namespace insideDone;

Heading clockwise(Heading heading) {
  switch (heading) {
  case Right: return Down;
  case Down: return Left;
  case Left: return Up;
  default: return Right;
  }
}
} // namespace clockwiseDone

namespace firstVisitStub {
using namespace clockwiseDone;

bool isNew(const Seen& /*seen*/, Cell /*cell*/) {
  return {};
}
} // namespace firstVisitStub

namespace firstVisitDone {
using namespace clockwiseDone;

bool isNew(const Seen& seen, Cell cell) {
  return !seen.contains(cell);
}
} // namespace firstVisitDone

namespace allVisitedStub {
using namespace firstVisitDone;

bool allSeen(const Grid& /*grid*/,
             const Seen& /*seen*/) {
  return {};
}
} // namespace allVisitedStub

namespace allVisitedDone {
using namespace firstVisitDone;

bool allSeen(const Grid& grid, const Seen& seen) {
  auto columns = grid.empty() ? 0 : grid[0].size();
  return seen.size() == grid.size() * columns;
}
} // namespace allVisitedDone

namespace nextMoveStub {
using namespace allVisitedDone;

optional<Move> nextMove(const Grid& /*grid*/,
                        const Seen& /*seen*/,
                        Move /*last*/) {
  return {};
}
} // namespace nextMoveStub

namespace nextMoveDone {
using namespace allVisitedDone;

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
} // namespace nextMoveDone

namespace validStub {
using namespace nextMoveDone;

bool isValid(const List& /*list*/) {
  return {};
}
} // namespace validStub

namespace validDone {
using namespace nextMoveDone;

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
} // namespace validDone

namespace pathStub {
using namespace validDone;

Path pathOf(const Grid& /*grid*/) {
  return {};
}
} // namespace pathStub

namespace pathDone {
using namespace validDone;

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
} // namespace pathDone

namespace sortStub {
using namespace pathDone;

optional<Row> snail(const List& /*list*/) {
  return Row{};
}
} // namespace sortStub

namespace sortDone {
using namespace pathDone;

optional<Row> snail(const List& list) {
  if (!isValid(list)) {
    return nullopt;
  }
  Grid grid = asGrid(list);
  Row result;
  for (auto [row, column] : pathOf(grid)) {
    result.push_back(grid[row][column]);
  }
  return result;
}
} // namespace sortDone

namespace rotation {
using namespace pathDone;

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
} // namespace rotation

namespace rotationAlone {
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
} // namespace rotationAlone
// listing: end

story::Versions<Code> Judge::versions() {
  story::Versions<Code> all;
  Code code;
  const auto add = [&](const std::string& name,
                       auto part, auto stub,
                       auto done) {
    code.*part = stub;
    all[name + "Stub"] = code;
    code.*part = done;
    all[name + "Done"] = code;
  };
  add("ahead", &Code::ahead, aheadStub::ahead,
      aheadDone::ahead);
  add("inside", &Code::isInside, insideStub::isInside,
      insideDone::isInside);
  add("clockwise", &Code::clockwise,
      clockwiseStub::clockwise,
      clockwiseDone::clockwise);
  add("firstVisit", &Code::isNew, firstVisitStub::isNew,
      firstVisitDone::isNew);
  add("allVisited", &Code::allSeen,
      allVisitedStub::allSeen, allVisitedDone::allSeen);
  add("nextMove", &Code::nextMove,
      nextMoveStub::nextMove, nextMoveDone::nextMove);
  add("valid", &Code::isValid, validStub::isValid,
      validDone::isValid);
  add("path", &Code::pathOf, pathStub::pathOf,
      pathDone::pathOf);
  add("sort", &Code::snail, sortStub::snail,
      sortDone::snail);
  code.snail = rotation::snail;
  code.turned = rotation::turned;
  all["rotation"] = code;
  all["rotationAlone"] = {
      .isValid = rotationAlone::isValid,
      .snail = rotationAlone::snail,
      .turned = rotationAlone::turned};
  return all;
}

} // namespace katascope::snail::exhibit
