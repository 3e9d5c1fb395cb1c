#include "snail.h"

#include <gtest/gtest.h>

TEST(Snail, OneCell) {
  const std::vector<int> expected{7};
  EXPECT_EQ(snail({{7}}), expected);
}
