#pragma once

#include "app/present/Show.h"

namespace katascope {

/// Gives a talk unattended, over and over: it plays each slide, and holds its two ends to be read.
class Autopilot {
public:
  /// How long a visitor keeps the controls after a key.
  static constexpr Playback::Seconds visitorsTime{20};

  explicit Autopilot(Show& show) : show_(show) {}

  /// Returns whether it moved the show.
  bool advance(Playback::Seconds elapsed);
  void yieldToVisitor() { held_ = -visitorsTime; }

private:
  Show& show_;
  Playback::Seconds held_{};
};

} // namespace katascope
