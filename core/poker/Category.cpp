#include "core/poker/Category.h"

namespace katascope::poker {
namespace {

struct CategoryTraits {
  std::string_view key;
  std::string_view name;
  int cardsThatCount;
  std::size_t tieBreakCount;
  std::array<int, 5> tieBreaks;
};

constexpr std::array<CategoryTraits, categoryCount> categoryTraits{{
    {"high-card", "high card", 1, 5, {0, 1, 2, 3, 4}},
    {"pair", "pair", 2, 4, {0, 2, 3, 4}},
    {"two-pair", "two pair", 4, 3, {0, 2, 4}},
    {"three-of-a-kind", "three of a kind", 3, 3, {0, 3, 4}},
    {"straight", "straight", 5, 1, {0}},
    {"flush", "flush", 5, 5, {0, 1, 2, 3, 4}},
    {"full-house", "full house", 5, 2, {0, 3}},
    {"four-of-a-kind", "four of a kind", 4, 2, {0, 4}},
    {"straight-flush", "straight flush", 5, 1, {0}},
}};

} // namespace

std::string_view keyOf(Category category) {
  return categoryTraits[indexOf(category)].key;
}

std::optional<Category> categoryWithKey(std::string_view key) {
  for (const Category category : allCategories) {
    if (keyOf(category) == key) {
      return category;
    }
  }
  return std::nullopt;
}

std::string_view nameOf(Category category) {
  return categoryTraits[indexOf(category)].name;
}

int cardsThatCount(Category category) {
  return categoryTraits[indexOf(category)].cardsThatCount;
}

std::span<const int> tieBreaks(Category category) {
  const CategoryTraits& traits = categoryTraits[indexOf(category)];
  return std::span(traits.tieBreaks).first(traits.tieBreakCount);
}

} // namespace katascope::poker
