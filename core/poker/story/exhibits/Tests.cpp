// The tests of the poker story. Each chapter shows
// those that it has, and runs them on its version of
// the code.
#include "core/poker/story/Judge.h"

namespace katascope::poker::exhibit {

story::Tests<Code>& Judge::tests() {
  static story::Tests<Code> all;
  return all;
}

namespace {

// clang-format off
// listing: begin
TEST(twoOddCards) {
  expect(categoryOf(hand("4c 6d")), HighCard);
}

TEST(pair) {
  expect(categoryOf(hand("5c 6d 5d")), Pair);
}

TEST(threeOddCards) {
  expect(categoryOf(hand("5c 6d 8c")), HighCard);
}

TEST(threeOfAKind) {
  expect(categoryOf(hand("5c 6d 5d 5s")), ThreeOfAKind);
}

TEST(fourOfAKind) {
  expect(categoryOf(hand("5c 6d 5d 5h 5s")), FourOfAKind);
}

TEST(fullHouse) {
  expect(categoryOf(hand("5c 6d 5d 5h 6s")), FullHouse);
}

TEST(twoPair) {
  expect(categoryOf(hand("5c 6d 5d 7h 6s")), TwoPair);
}

TEST(flush) {
  expect(categoryOf(hand("5d 6d 2d 7d 9d")), Flush);
}

TEST(straight) {
  expect(categoryOf(hand("5s 6d 2d 4d 3d")), Straight);
}

TEST(straightFlush) {
  expect(categoryOf(hand("5d 6d 2d 4d 3d")),
         StraightFlush);
}

TEST(aceLowStraight) {
  expect(categoryOf(hand("As 2d 3c 4h 5s")), Straight);
}

TEST(twoInARow) {
  expect(categoryOf(hand("4c 5d")), HighCard);
}
// listing: end
// clang-format on

} // namespace
} // namespace katascope::poker::exhibit
