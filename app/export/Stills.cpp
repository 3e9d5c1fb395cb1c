#include "app/export/Stills.h"

#include "app/models/Playback.h"
#include "widgets/text/TextSlide.h"

#include <cmath>

namespace katascope {
namespace {

using StillVisitor = std::function<Result<void>(Still)>;

int framesFor(double seconds, const ExportSettings& settings) {
  return std::max(1, static_cast<int>(
                         std::lround(seconds / settings.speed * settings.format->framesPerSecond)));
}

/// Of a kata or a list just the end, and of a story no question.
bool isHandedOut(const BuiltSlide& built, Step step) {
  const bool growsToItsEnd =
      built.solvedInput || dynamic_cast<const TextSlide*>(built.slide.get()) != nullptr;
  return growsToItsEnd ? step == built.range.last : built.slide->answerAt(step).isEmpty();
}

Result<void> forEachStep(const BuiltSlide& built, const ExportSettings& settings,
                         const StillVisitor& visitor) {
  Result<void> result;
  for (Step step = built.range.first; result && step <= built.range.last; step = step.next()) {
    if (!settings.isHandout || isHandedOut(built, step)) {
      result = visitor(
          {{step, settings.fraction},
           settings.format->moves() ? framesFor(built.slide->secondsFor(step), settings) : 1});
    }
  }
  return result;
}

Result<void> forEachFrame(const BuiltSlide& built, const ExportSettings& settings,
                          const StillVisitor& visitor) {
  const double rate = settings.format->framesPerSecond;
  Playback playback;
  playback.load(built.range, [&](Step step) { return built.slide->secondsFor(step); });
  playback.setSpeed(settings.speed);
  playback.play();

  Still still{playback.moment(), framesFor(built.slide->secondsFor(built.range.first), settings)};
  while (playback.isPlaying()) {
    playback.advance(Playback::Seconds(1 / rate));
    if (playback.moment() == still.moment) {
      ++still.frames;
    } else if (auto visited = visitor(std::exchange(still, {playback.moment()})); !visited) {
      return visited;
    }
  }
  if (built.range.count() > 1) {
    constexpr double secondsOnResult = 1;
    still.frames += framesFor(secondsOnResult, settings);
  }
  return visitor(still);
}

} // namespace

Result<void> forEachStill(const BuiltSlide& built, const ExportSettings& settings,
                          const StillVisitor& visitor) {
  return settings.format->kind == Format::Kind::Animation ? forEachFrame(built, settings, visitor)
                                                          : forEachStep(built, settings, visitor);
}

int closingFrames(const Format& format) {
  constexpr int seconds = 2;
  return seconds * format.framesPerSecond;
}

} // namespace katascope
