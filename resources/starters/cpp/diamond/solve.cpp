#include "adapter.h"
#include "diamond.h"

static std::string answer(const std::string& input) {
  std::string rows;
  for (const std::string& row : diamond(input.front())) {
    rows += (rows.empty() ? "" : "\n") + row;
  }
  return rows;
}

int main(int count, char**) {
  adapter::run(count > 1, answer);
}
