#include "adapter.h"
#include "snail.h"

#include <sstream>

static std::string answer(const std::string& input) {
  Grid grid;
  std::istringstream rows(input.substr(1));
  for (char sign = 0; rows >> sign;) {
    if (sign == '[') {
      grid.emplace_back();
    } else if (sign != ']' && sign != ',') {
      rows.unget() >> grid.back().emplace_back();
    }
  }
  std::string values;
  for (const int value : snail(grid)) {
    values += std::to_string(value) + ' ';
  }
  return values;
}

int main(int count, char**) {
  adapter::run(count > 1, answer);
}
