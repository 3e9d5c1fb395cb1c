#pragma once

#include "app/background/Background.h"
#include "app/models/talk/Talk.h"

#include <deque>

namespace katascope {

/// Turns what is on the stage into a talk's slide, with its range and its expected answer filled
/// in. That may take a while, so requests are answered later, in the order in which they came.
class Capture {
public:
  using Taken = std::function<void(const Result<TalkSlide>&)>;

  void take(SlideSpec spec, Taken taken);
  /// Calls this once every slide asked for so far has been taken: at once, if none is waiting.
  void afterwards(std::function<void()> action);
  bool isBusy() const { return !queue_.empty(); }

private:
  void enqueue(const std::function<void()>& turn);
  void endTurn();

  /// The first is under way.
  std::deque<std::function<void()>> queue_;
  Background background_;
};

} // namespace katascope
