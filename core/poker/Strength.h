#pragma once

#include "core/poker/Card.h"
#include "core/poker/Category.h"

#include <compare>
#include <optional>

namespace katascope::poker {

/// Whether A-2-3-4-5 is the lowest straight.
enum class AceLow : bool { No, Yes };

/// All that decides a showdown: the category, then the ranks of the best five from the most to the
/// least significant. The stronger hand compares greater, and a missing card loses to any card.
class Strength {
public:
  static constexpr int places = 5;

  Strength() = default;
  explicit Strength(Category category) : key_(indexOf(category) << (placeBits * places)) {}

  Category category() const { return static_cast<Category>(key_ >> (placeBits * places)); }
  /// 0 where a short hand has no card.
  int valueAt(int place) const { return (key_ >> shiftOf(place)) & ((1 << placeBits) - 1); }
  std::optional<Rank> rankAt(int place) const {
    return valueAt(place) == 0 ? std::nullopt : std::optional(static_cast<Rank>(valueAt(place)));
  }
  /// Fills an empty place.
  void put(int place, int value) { key_ |= value << shiftOf(place); }

  /// One number that orders as the strength does.
  int key() const { return key_; }
  auto operator<=>(const Strength&) const = default;

private:
  static constexpr int placeBits = 4;
  static constexpr int shiftOf(int place) { return placeBits * (places - 1 - place); }

  int key_ = 0;
};

/// Five in a row, downwards from the top value.
Strength straightStrength(Category category, int top);

} // namespace katascope::poker
