#pragma once

#include "core/kata/Timer.h"

#include <chrono>
#include <vector>

namespace katascope {

/// The timers of a show's slides. Each starts when it is first looked at, and then runs on, also
/// while another slide is shown or the show is left.
class RoomTimers {
public:
  TimerState stateOf(int slide, const Timer& timer);
  void togglePause(int slide, const Timer& timer);
  void reset(int slide, const Timer& timer);
  /// As if this much time had passed.
  void advance(std::chrono::milliseconds time) { skipped_ += time; }

private:
  using Instant = std::chrono::system_clock::time_point;

  struct Run {
    int slide = 0;
    Timer timer;
    Instant began;
    std::optional<Instant> paused{};
  };

  // The wall clock, since a steady one stands still while a laptop sleeps.
  Instant now() const { return std::chrono::system_clock::now() + skipped_; }
  Run& runOf(int slide, const Timer& timer);

  std::vector<Run> runs_;
  std::chrono::milliseconds skipped_{};
};

} // namespace katascope
