#pragma once

#include "app/models/talk/RoomTimers.h"
#include "core/kata/Step.h"

#include <chrono>
#include <limits>

namespace katascope {

/// A step of one of a talk's slides. A step outside the slide's range means the nearer end.
struct ShowPosition {
  int slide = 0;
  Step step{};
  /// The step is a chapter, whatever pages come before it.
  bool isOwnStep = false;

  static constexpr ShowPosition endOf(int index) {
    return {index, Step(std::numeric_limits<int>::max())};
  }
  bool operator==(const ShowPosition&) const = default;
};

/// What a show needs to go on where it was left.
struct Bookmark {
  ShowPosition place{};
  std::chrono::milliseconds elapsed{};
  /// See Screens::arrangement().
  int arrangement = 0;
  RoomTimers timers{};
  /// The step of the kata or story that the place belongs to.
  Step ownStep{};
};

} // namespace katascope
