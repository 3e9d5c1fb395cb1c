#pragma once

#include <string>
#include <vector>

using Hand = std::vector<std::string>;

inline std::string winner(const Hand& black, const Hand& white) {
  return "Tie";
}
