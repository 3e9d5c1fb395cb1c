#include "diamond.h"

#include <iostream>

int main() {
  for (const std::string& row : diamond(static_cast<char>(std::cin.get()))) {
    std::cout << row << '\n';
  }
}
