#pragma once

#include <string>
#include <vector>

inline std::vector<std::string> diamond(char letter) {
  return {};
}
