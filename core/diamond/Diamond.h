#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

namespace katascope::diamond {

/// A to Z, and nothing else.
class Letter {
public:
  static constexpr int count = 26;

  /// Takes either case.
  static std::optional<Letter> from(char32_t character);
  /// A is 1 and Z is 26. Other sizes are clamped.
  static Letter ofSize(int size);

  int size() const { return size_; }
  char symbol() const { return static_cast<char>('A' + size_ - 1); }
  auto operator<=>(const Letter&) const = default;

private:
  explicit Letter(int size) : size_(size) {}

  int size_;
};

enum class Padding {
  Full, ///< Every row is as wide as the diamond.
  Left, ///< No trailing spaces.
};

using Rows = std::vector<std::string>;

Rows rowsOf(Letter letter, Padding padding = Padding::Full);

/// The rows joined by line feeds, with none after the last.
std::string diamondOf(Letter letter, Padding padding = Padding::Full);

} // namespace katascope::diamond
