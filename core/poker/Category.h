#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace katascope::poker {

/// From the weakest to the strongest.
enum class Category : std::uint8_t {
  HighCard,
  Pair,
  TwoPair,
  ThreeOfAKind,
  Straight,
  Flush,
  FullHouse,
  FourOfAKind,
  StraightFlush,
};

constexpr int categoryCount = 9;

constexpr std::array<Category, categoryCount> allCategories{
    Category::HighCard,     Category::Pair,        Category::TwoPair,
    Category::ThreeOfAKind, Category::Straight,    Category::Flush,
    Category::FullHouse,    Category::FourOfAKind, Category::StraightFlush};

constexpr int indexOf(Category category) {
  return static_cast<int>(category);
}

/// "two-pair".
std::string_view keyOf(Category category);
std::optional<Category> categoryWithKey(std::string_view key);
/// "two pair".
std::string_view nameOf(Category category);

/// How many of the best five make the category. The others are kickers.
int cardsThatCount(Category category);

/// The places in the best five that can break a tie, in order. Two pair gives 0, 2 and 4.
std::span<const int> tieBreaks(Category category);

} // namespace katascope::poker
