#include "core/diamond/Diamond.h"

#include "core/diamond/shown/Build.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::diamond {

std::optional<Letter> Letter::from(char32_t character) {
  for (const char32_t a : {U'A', U'a'}) {
    if (character >= a && character < a + count) {
      return Letter(static_cast<int>(character - a) + 1);
    }
  }
  return std::nullopt;
}

Letter Letter::ofSize(int size) {
  return Letter(std::clamp(size, 1, count));
}

Rows rowsOf(Letter letter, Padding padding) {
  Rows rows = build(letter.size());
  if (padding == Padding::Left) {
    for (std::string& row : rows) {
      row.erase(row.find_last_not_of(' ') + 1);
    }
  }
  return rows;
}

std::string diamondOf(Letter letter, Padding padding) {
  return join(rowsOf(letter, padding), "\n");
}

} // namespace katascope::diamond
