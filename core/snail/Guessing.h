#pragma once

#include "core/snail/Cell.h"

// A guess is a number. It may name any cell of a grid, or one just over its edge.
namespace katascope::snail {

constexpr int guessOf(Cell cell, Size size) {
  return (cell.row + 1) * (size.columns + 2) + cell.column + 1;
}

constexpr Cell cellGuessed(int guess, Size size) {
  return {guess / (size.columns + 2) - 1, guess % (size.columns + 2) - 1};
}

} // namespace katascope::snail
