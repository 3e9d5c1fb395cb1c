#include "adapter.h"
#include "poker.h"

#include <sstream>

static std::string answer(const std::string& input) {
  Hand black(5);
  Hand white(5);
  std::istringstream cards(input);
  for (int dealt = 0; dealt < 10; ++dealt) {
    cards >> (dealt < 5 ? black : white)[dealt % 5];
  }
  return winner(black, white);
}

int main(int count, char**) {
  adapter::run(count > 1, answer);
}
