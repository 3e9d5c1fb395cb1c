#include "core/snail/check/Cases.h"

#include "core/kata/Random.h"
#include "core/snail/Answer.h"

#include <charconv>
#include <numeric>

namespace katascope::snail {
namespace {

/// Deeper than most stacks allow a recursion by cell to go, and still under 100 KB of JSON.
constexpr int largeSide = 120;
/// Every side up to this one is tried.
constexpr int lastSmallSide = 12;

template <typename ValueAt>
Grid gridWith(Size size, ValueAt valueAt) {
  Rows rows(size.rows);
  Block{{}, size}.forEachCell([&](Cell cell) { rows[cell.row].push_back(valueAt(cell)); });
  return Grid::of(rows);
}

std::string countingCase(int rows, int columns) {
  return jsonOf(Grid::counting({rows, columns}));
}

std::string drawnCase(Random& random, int side, int least, int most) {
  return jsonOf(gridWith(
      {side, side}, [&](Cell) { return std::to_string(least + random.below(most - least + 1)); }));
}

std::string shuffledCase(Random& random, int side) {
  const Size size{side, side};
  std::vector<int> values(size.cellCount());
  std::iota(values.begin(), values.end(), 1);
  random.shuffle(values);
  return jsonOf(
      gridWith(size, [&](Cell cell) { return std::to_string(values[size.indexOf(cell)]); }));
}

std::int64_t numberAt(const Grid& grid, Cell cell) {
  const std::string text = grid.at(cell);
  std::int64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// The sides below this one that a binary search would try. They are the same sides from one round
/// of shrinking to the next, so those that have passed are not run again.
std::vector<int> sidesBelow(int side) {
  std::vector<int> sides;
  int reached = 0;
  for (int stride = 64; stride > 0; stride /= 2) {
    if (reached + stride < side) {
      sides.push_back(reached += stride);
    }
  }
  return sides;
}

void addCountingGrids(std::vector<Grid>& grids, Size size, Shape shape) {
  grids.push_back(Grid::counting(size));
  for (const int side : sidesBelow(std::min(size.rows, size.columns))) {
    grids.push_back(Grid::counting({side, side}));
  }
  if (shape == Shape::Any && !size.isSquare()) {
    for (const int rows : sidesBelow(size.rows)) {
      grids.push_back(Grid::counting({rows, size.columns}));
    }
    for (const int columns : sidesBelow(size.columns)) {
      grids.push_back(Grid::counting({size.rows, columns}));
    }
  }
}

void addCrops(std::vector<Grid>& grids, const Grid& grid, Size kept) {
  if (kept.cellCount() == 0) {
    return;
  }
  const Size corners{grid.size().rows - kept.rows + 1, grid.size().columns - kept.columns + 1};
  Block{{}, corners}.forEachCell([&](Cell corner) {
    grids.push_back(gridWith(kept, [&](Cell cell) {
      return grid.at({corner.row + cell.row, corner.column + cell.column});
    }));
  });
}

void addPlainerCells(std::vector<Grid>& grids, const Grid& grid) {
  grid.block().forEachCell([&](Cell changed) {
    const auto put = [&](std::int64_t number) {
      grids.push_back(gridWith(grid.size(), [&](Cell cell) {
        return cell == changed ? std::to_string(number) : grid.at(cell);
      }));
    };
    put(grid.size().indexOf(changed) + 1);
    const std::int64_t number = numberAt(grid, changed);
    for (std::int64_t round = number < 0 ? -1 : 10; std::abs(round) < std::abs(number);
         round *= 10) {
      put(round);
    }
  });
}

} // namespace

std::vector<check::CaseGroup> checkCases(Shape shape, std::uint64_t seed) {
  Random random(seed);
  std::vector<check::CaseGroup> groups{
      {"Empty", {"[[]]"}},
      {"Odd and even sides", {}},
      {"Unsorted", {"[[4,1],[2,3]]", shuffledCase(random, 3), shuffledCase(random, 4)}},
      {"Repeated", {"[[1,1],[1,1]]", drawnCase(random, 4, 1, 3)}},
      {"Zeros", {"[[0]]", "[[1,0],[3,4]]", "[[1,2,0],[4,5,6],[0,8,9]]"}},
      {"Negative", {"[[-1]]", "[[1,-1],[3,4]]", drawnCase(random, 3, -99, -2)}},
      {"Long numbers", {"[[10]]", drawnCase(random, 2, 100'000, 999'999'999)}}};
  for (int side = 1; side <= lastSmallSide; ++side) {
    groups[1].inputs.push_back(countingCase(side, side));
  }
  if (shape == Shape::Any) {
    groups.push_back({"Rectangles", {}});
    for (const Size size : {Size{1, 2}, Size{1, 3}, Size{2, 3}, Size{3, 4}, Size{3, 6}}) {
      groups.back().inputs.push_back(countingCase(size.rows, size.columns));
      groups.back().inputs.push_back(countingCase(size.columns, size.rows));
    }
  }
  groups.push_back({"Large", {countingCase(largeSide, largeSide)}});
  return groups;
}

check::Weight weightOf(const Grid& grid) {
  check::Weight weight{grid.cellCount(), 0, 0};
  grid.block().forEachCell([&](Cell cell) {
    if (const std::int64_t number = numberAt(grid, cell); number != grid.size().indexOf(cell) + 1) {
      ++weight[1];
      weight[2] += std::abs(number);
    }
  });
  return weight;
}

std::vector<Grid> neighboursOf(const Grid& grid, Shape shape) {
  const Size size = grid.size();
  std::vector<Grid> grids;
  addCountingGrids(grids, size, shape);
  if (weightOf(grid)[1] > 0) {
    addCrops(grids, grid, {size.rows - 1, size.columns - 1});
    if (shape == Shape::Any) {
      addCrops(grids, grid, {size.rows - 1, size.columns});
      addCrops(grids, grid, {size.rows, size.columns - 1});
    }
    addPlainerCells(grids, grid);
  }
  return grids;
}

} // namespace katascope::snail
