#include "snail.h"

#include <iostream>

int main() {
  Grid grid;
  std::cin.ignore();
  for (char sign = 0; std::cin >> sign;) {
    if (sign == '[') {
      grid.emplace_back();
    } else if (sign != ']' && sign != ',') {
      std::cin.unget() >> grid.back().emplace_back();
    }
  }
  for (const int value : snail(grid)) {
    std::cout << value << ' ';
  }
}
