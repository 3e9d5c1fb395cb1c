// The tests of the snail story. Each chapter shows
// those that it has, and runs them on its version of
// the code.
#include "core/snail/story/Fixture.h"

namespace katascope::snail::exhibit {

story::Tests<Code>& Judge::tests() {
  static story::Tests<Code> all;
  return all;
}

namespace {

// clang-format off
// listing: begin
TEST(stepsRight) {
  expect(ahead({0, 0}, Right), {0, 1});
}

TEST(stepsLeft) {
  expect(ahead({2, 2}, Left), {2, 1});
}

TEST(stepsDown) {
  expect(ahead({1, 2}, Down), {2, 2});
}

TEST(stepsUp) {
  expect(ahead({2, 0}, Up), {1, 0});
}

TEST(cornerIsInside) {
  expect(isInside(grid, {0, 2}), true);
}

TEST(middleIsInside) {
  expect(isInside(grid, {1, 1}), true);
}

TEST(pastTheEdgeIsOutside) {
  expect(isInside(grid, {0, 3}), false);
}

TEST(rightTurnsDown) {
  expect(clockwise(Right), Down);
}

TEST(downTurnsLeft) {
  expect(clockwise(Down), Left);
}

TEST(leftTurnsUp) {
  expect(clockwise(Left), Up);
}

TEST(upTurnsRight) {
  expect(clockwise(Up), Right);
}

TEST(cellBelowIsNew) {
  expect(isNew(walked(3), {1, 2}), true);
}

TEST(startIsNotNew) {
  expect(isNew(walked(8), {0, 0}), false);
}

TEST(threeAreNotAll) {
  expect(allSeen(grid, walked(3)), false);
}

TEST(nineAreAll) {
  expect(allSeen(grid, walked(9)), true);
}

TEST(turnsAtTheEdge) {
  expect(nextMove(grid, walked(5), {{2, 2}, Down}),
         Move{{2, 1}, Left});
}

TEST(turnsAtTheTrail) {
  expect(nextMove(grid, walked(8), {{1, 0}, Up}),
         Move{{1, 1}, Right});
}

TEST(goesStraightOn) {
  expect(nextMove(grid, walked(1), {{0, 0}, Right}),
         Move{{0, 1}, Right});
}

TEST(stopsWhenBoxedIn) {
  expect(nextMove(grid, walked(9), {{1, 1}, Right}),
         nullopt);
}

TEST(refusesNoRows) {
  expect(isValid(listOf("[]")), false);
}

TEST(refusesAFlatList) {
  expect(isValid(listOf("[1 2 3]")), false);
}

TEST(refusesARectangle) {
  expect(isValid(listOf("count 2x3")), false);
}

TEST(refusesRaggedRows) {
  expect(isValid(listOf("[[1 2] [3]]")), false);
}

TEST(takesSide3) {
  expect(isValid(listOf("random 3")), true);
}

TEST(takesSide9) {
  expect(isValid(listOf("random 9")), true);
}

TEST(takesSide100) {
  expect(isValid(listOf("random 100")), true);
}

TEST(takesSide1000) {
  expect(isValid(listOf("random 1000")), true);
}

TEST(takesTheEmptyGrid) {
  expect(isValid(listOf("[[]]")), true);
}

TEST(walksSide5) {
  expect(pathOf(gridOf("count 5")), {
    {0, 0}, {0, 1}, {0, 2}, {0, 3}, {0, 4},
    {1, 4}, {2, 4}, {3, 4}, {4, 4}, {4, 3},
    {4, 2}, {4, 1}, {4, 0}, {3, 0}, {2, 0},
    {1, 0}, {1, 1}, {1, 2}, {1, 3}, {2, 3},
    {3, 3}, {3, 2}, {3, 1}, {2, 1}, {2, 2},
  });
}

TEST(walksSide3) {
  expect(pathOf(gridOf("count 3")), {
    {0, 0}, {0, 1}, {0, 2}, {1, 2}, {2, 2},
    {2, 1}, {2, 0}, {1, 0}, {1, 1},
  });
}

TEST(walksSide2) {
  expect(pathOf(gridOf("count 2")), {
    {0, 0}, {0, 1}, {1, 1}, {1, 0},
  });
}

TEST(sortsRows) {
  expect(snail(listOf("[[1 2 3] [4 5 6] [7 8 9]]")),
         rowOf({1, 2, 3, 6, 9, 8, 7, 4, 5}));
}

TEST(sortsASpiral) {
  expect(snail(listOf("[[1 2 3] [8 9 4] [7 6 5]]")),
         rowOf({1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST(sortsALargerSpiral) {
  expect(snail(listOf("spiral 4")),
         rowOf({1, 2, 3, 4, 5, 6, 7, 8,
                9, 10, 11, 12, 13, 14, 15, 16}));
}

TEST(sortsTheEmptyGrid) {
  expect(snail(listOf("[[]]")), Row{});
}

TEST(sortsNoFlatList) {
  expect(snail(listOf("[1 2 3]")), nullopt);
}
// listing: end
// clang-format on

} // namespace
} // namespace katascope::snail::exhibit
