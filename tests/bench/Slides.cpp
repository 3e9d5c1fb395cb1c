#include "tests/bench/Slides.h"

#include "app/models/Playback.h"

namespace katascope::bench {

BuiltSlide slideFor(const SlideSpec& spec) {
  Job job;
  return buildSlide(spec, job).value();
}

BuiltSlide snailSlide(const std::string& input) {
  return slideFor({KataSpec{QStringLiteral("snail"), {shareText(input)}}});
}

std::vector<Moment> momentsOf(const BuiltSlide& built, int framesPerSecond, double speed) {
  Playback playback;
  playback.load(built.range, [&](Step step) { return built.slide->secondsFor(step); });
  playback.setSpeed(speed);
  std::vector<Moment> moments;
  for (playback.play(); playback.isPlaying();) {
    moments.push_back(playback.moment());
    playback.advance(Playback::Seconds(1.0 / framesPerSecond));
  }
  return moments;
}

} // namespace katascope::bench
