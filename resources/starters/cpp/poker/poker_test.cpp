#include "poker.h"

#include <gtest/gtest.h>

TEST(Poker, HigherCardWins) {
  const Hand black{"2H", "3D", "5S", "9C", "KD"};
  const Hand white{"2C", "3H", "4S", "8C", "AH"};
  EXPECT_EQ(winner(black, white), "White");
}
