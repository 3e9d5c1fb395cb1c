#pragma once

#include <cstdint>
#include <random>
#include <utility>

namespace katascope {

/// Seeded randomness that is the same on every platform. The standard fixes its engines' output,
/// but not that of its distributions or of std::shuffle.
class Random {
public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to bound - 1.
  int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

  template <typename Range>
  void shuffle(Range& items) {
    for (auto size = static_cast<int>(std::size(items)); size > 1; --size) {
      std::swap(items[size - 1], items[below(size)]);
    }
  }

private:
  std::mt19937_64 engine_;
};

} // namespace katascope
