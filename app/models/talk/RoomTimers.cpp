#include "app/models/talk/RoomTimers.h"

#include <algorithm>

namespace katascope {

RoomTimers::Run& RoomTimers::runOf(int slide, const Timer& timer) {
  const auto found = std::ranges::find_if(
      runs_, [&](const Run& run) { return run.slide == slide && run.timer == timer; });
  return found == runs_.end() ? runs_.emplace_back(Run{slide, timer, now()}) : *found;
}

TimerState RoomTimers::stateOf(int slide, const Timer& timer) {
  const Run& run = runOf(slide, timer);
  const auto elapsed =
      std::chrono::floor<std::chrono::seconds>(run.paused.value_or(now()) - run.began);
  return {timer, std::max(0, static_cast<int>(elapsed.count())), run.paused.has_value()};
}

void RoomTimers::togglePause(int slide, const Timer& timer) {
  Run& run = runOf(slide, timer);
  run.began += now() - run.paused.value_or(now());
  run.paused = run.paused ? std::nullopt : std::optional(now());
}

void RoomTimers::reset(int slide, const Timer& timer) {
  Run& run = runOf(slide, timer);
  run.began = now();
  run.paused = run.paused ? std::optional(run.began) : std::nullopt;
}

} // namespace katascope
