#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

// A score calls each version 2,598,960 times. These stand in for std::vector and std::map, so that
// naive code need not pay for the heap as well.
namespace katascope::poker::exhibit {

/// A list of at most seven items, which is the most cards that a hand can have.
template <typename T>
class Few {
public:
  static constexpr int capacity = 7;

  Few() = default;
  Few(std::initializer_list<T> items) {
    for (const T& item : items) {
      add(item);
    }
  }

  T& add(T item) { return items_.at(size_++) = item; }
  int size() const { return size_; }
  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return begin() + size(); }
  const T* begin() const { return items_.data(); }
  const T* end() const { return begin() + size(); }

  // GCC 12 wrongly warns that std::sort overruns so short an array.
  void sort() { std::partial_sort(begin(), end(), end()); }

  bool operator==(const Few& other) const { return std::ranges::equal(*this, other); }

private:
  std::array<T, capacity> items_{};
  int size_ = 0;
};

/// A map from keys 0 to 15 to counts. A key that was never used counts 0.
class CountMap {
public:
  int& operator[](int key) {
    if (!contains(key)) {
      used_ |= 1U << key;
      keys_.add(key);
    }
    return counts_[key];
  }

  bool contains(int key) const { return (used_ >> key & 1U) != 0; }

  /// The counts, in the order in which their keys were first used.
  Few<int> values() const {
    Few<int> values;
    for (const int key : keys_) {
      values.add(counts_[key]);
    }
    return values;
  }

private:
  std::array<int, 16> counts_{};
  Few<int> keys_;
  unsigned used_ = 0;
};

} // namespace katascope::poker::exhibit
