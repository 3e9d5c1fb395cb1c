#pragma once

#include <optional>
#include <string>

namespace katascope {

/// A timer that a room sees.
struct Timer {
  static constexpr double mostMinutes = 24 * 60;

  double minutes = 0;
  /// The minutes between swaps.
  std::optional<double> turn{};

  bool operator==(const Timer&) const = default;
};

/// How far one has come. resources/player/timer.js does the same sums.
struct TimerState {
  /// A swap is called for this long.
  static constexpr int secondsOfSwap = 10;

  Timer timer;
  int elapsed = 0;
  bool isPaused = false;

  int left() const;
  /// From 1.
  int turnNumber() const;
  /// Nothing without turns, and in the last.
  std::optional<int> untilSwap() const;
  bool callsSwap() const;
  bool operator==(const TimerState&) const = default;
};

/// "4:05", or "1:04:05".
std::string clockText(int seconds);

} // namespace katascope
