#include "app/export/Holds.h"

#include "app/models/Playback.h"

#include <cmath>

namespace katascope {
namespace {

using HoldVisitor = std::function<Result<void>(Hold)>;

Result<void> forEachStep(StepRange range, const HoldVisitor& visitor) {
  Result<void> result;
  for (Step step = range.first; result && step <= range.last; step = step.next()) {
    result = visitor({Moment{step}});
  }
  return result;
}

Result<void> forEachFrame(const BuiltSlide& built, const ExportSettings& settings,
                          const HoldVisitor& visitor) {
  const double rate = settings.format->framesPerSecond;
  const auto framesFor = [&](double seconds) {
    return std::max(1, static_cast<int>(std::lround(seconds / settings.speed * rate)));
  };
  Playback playback;
  playback.load(built.range, [&](Step step) { return built.slide->secondsFor(step); });
  playback.setSpeed(settings.speed);
  playback.play();

  Hold hold{playback.moment(), framesFor(built.slide->secondsFor(built.range.first))};
  while (playback.isPlaying()) {
    playback.advance(Playback::Seconds(1 / rate));
    if (playback.moment() == hold.moment) {
      ++hold.frames;
    } else if (auto visited = visitor(std::exchange(hold, {playback.moment()})); !visited) {
      return visited;
    }
  }
  if (built.range.count() > 1) {
    constexpr double secondsOnResult = 1;
    hold.frames += framesFor(secondsOnResult);
  }
  return visitor(hold);
}

} // namespace

Result<void> forEachHold(const BuiltSlide& built, const ExportSettings& settings,
                         const HoldVisitor& visitor) {
  return settings.format->kind == Format::Kind::Animation ? forEachFrame(built, settings, visitor)
                                                          : forEachStep(built.range, visitor);
}

int closingFrames(const Format& format) {
  constexpr int seconds = 2;
  return seconds * format.framesPerSecond;
}

} // namespace katascope
