#pragma once

#include "core/story/Story.h"

namespace katascope::story {

/// For each chapter, the seconds since the first. Empty if the story has no times. They never run
/// backwards, and a chapter without one has that of the chapter before.
std::vector<double> timesOf(const Story& story);

/// "40 seconds", "18 minutes", "3 hours" or "2 days".
std::string durationText(double seconds);

/// Lays times along a line. A long pause takes little of it, so that the work keeps the room.
class Clock {
public:
  struct Pause {
    double from = 0;
    double to = 0;
  };

  /// The times at which anything happened, in any order.
  explicit Clock(std::vector<double> times = {});

  double end() const { return end_; }
  /// Without the pauses.
  double secondsAtWork() const { return atWork_; }
  const std::vector<Pause>& pauses() const { return pauses_; }
  /// From 0 to 1.
  double shareAt(double seconds) const;

private:
  std::vector<Pause> pauses_;
  /// For each pause, the seconds of those before it.
  std::vector<double> paused_{0};
  double end_ = 0;
  double atWork_ = 0;
  /// The seconds of work that take as much room as a pause.
  double pauseRoom_ = 0;
};

} // namespace katascope::story
