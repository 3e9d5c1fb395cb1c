#include "diamond.h"

#include <gtest/gtest.h>

TEST(Diamond, AStandsAlone) {
  const std::vector<std::string> expected{"A"};
  EXPECT_EQ(diamond('A'), expected);
}
