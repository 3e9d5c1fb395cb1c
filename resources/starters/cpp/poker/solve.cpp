#include "poker.h"

#include <iostream>

int main() {
  Hand cards;
  for (std::string card; std::cin >> card;) {
    cards.push_back(card);
    if (cards.size() == 10) {
      const auto middle = cards.begin() + 5;
      std::cout << winner(Hand(cards.begin(), middle), Hand(middle, cards.end())) << '\n';
      cards.clear();
    }
  }
}
