// The tests of the diamond story. Each chapter shows those
// that it has, and runs them on its version of the code.
#include "core/diamond/story/Judge.h"

namespace katascope::diamond::exhibit {

story::Tests<Code>& Judge::tests() {
  static story::Tests<Code> all;
  return all;
}

namespace {

// clang-format off
// listing: begin
TEST(drawsA) {
  expect(diamond('A'), {"A"});
}

TEST(drawsB) {
  expect(diamond('B'), {
    " A ",
    "B B",
    " A ",
  });
}

TEST(drawsC) {
  expect(diamond('C'), {
    "  A  ",
    " B B ",
    "C   C",
    " B B ",
    "  A  ",
  });
}

TEST(drawsD) {
  expect(diamond('D'), {
    "   A   ",
    "  B B  ",
    " C   C ",
    "D     D",
    " C   C ",
    "  B B  ",
    "   A   ",
  });
}
// listing: end
// clang-format on

} // namespace
} // namespace katascope::diamond::exhibit
