#include "core/diamond/shown/Build.h"

#include <cstdlib>
#include <ranges>

namespace katascope::diamond {
namespace {

using std::abs;

auto countDown(int from, int to) {
  return std::views::iota(to, from + 1) |
         std::views::reverse;
}

std::string spaces(int count) {
  std::string run;
  run.resize(count, ' ');
  return run;
}

std::string tip(int outer) {
  return spaces(outer) + 'A' + spaces(outer);
}

// Letters run back towards A as the outer gap
// grows.
std::string wall(int size, int outer,
                 int inner) {
  const char letter =
      Letter::ofSize(size - outer).symbol();
  return spaces(outer) + letter +
         spaces(inner) + letter + spaces(outer);
}

} // namespace

// listing: begin
Rows build(int size) {
  Rows rows;
  // @measure
  int width = 2 * size - 1;
  int top = size - 1;
  for (int floor : countDown(top, -top)) {
    int outer = abs(floor);
    int inner = width - 2 * (outer + 1);
    if (outer == top) {
      // @tip
      rows.push_back(tip(outer));
    } else {
      // @wall
      rows.push_back(wall(size, outer, inner));
    }
  }
  // @done
  return rows;
}
// listing: end

} // namespace katascope::diamond
