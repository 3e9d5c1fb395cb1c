#include "app/present/Autopilot.h"

namespace katascope {

bool Autopilot::advance(Playback::Seconds elapsed) {
  const Playback& playback = show_.playback();
  if (show_.isWaiting() || playback.isMoving()) {
    return false;
  }
  const bool atEnd = playback.step() == playback.range().last;
  const double reading = show_.current()->built.slide->secondsFor(playback.step());
  held_ += elapsed;
  if (held_.count() < std::max(atEnd ? 3.0 : 2.0, reading)) {
    return false;
  }
  held_ = {};
  if (atEnd) {
    show_.goTo({(show_.place().slide + 1) % show_.talk().slideCount()});
  } else {
    show_.togglePlay();
  }
  return true;
}

} // namespace katascope
