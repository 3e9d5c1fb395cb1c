#pragma once

#include <bit>
#include <cstdint>

namespace katascope::poker {

/// Some of a deal's hands, by their index. Iterates in ascending order.
class Seats {
public:
  struct Iterator {
    std::uint32_t left;

    int operator*() const { return std::countr_zero(left); }
    void operator++() { left &= left - 1; }
    bool operator==(const Iterator&) const = default;
  };

  void add(int seat) { bits_ |= 1U << seat; }
  bool contains(int seat) const { return ((bits_ >> seat) & 1U) != 0; }
  Seats without(Seats others) const {
    others.bits_ = bits_ & ~others.bits_;
    return others;
  }

  int size() const { return std::popcount(bits_); }
  bool empty() const { return bits_ == 0; }
  int first() const { return *begin(); }
  Iterator begin() const { return {bits_}; }
  Iterator end() const { return {0}; }
  bool operator==(const Seats&) const = default;

private:
  std::uint32_t bits_ = 0;
};

} // namespace katascope::poker
