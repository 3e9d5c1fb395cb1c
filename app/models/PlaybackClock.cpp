#include "app/models/PlaybackClock.h"

#include <QTimer>

#include <memory>

namespace katascope {

void driveInRealTime(Playback& playback) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;

  auto* timer = new QTimer(&playback);
  timer->setTimerType(Qt::PreciseTimer);
  timer->setInterval(16ms);
  const auto lastTick = std::make_shared<Clock::time_point>();
  const auto follow = [timer, lastTick](bool moving) {
    *lastTick = Clock::now();
    moving ? timer->start() : timer->stop();
  };
  QObject::connect(&playback, &Playback::movingChanged, timer, follow);
  QObject::connect(timer, &QTimer::timeout, &playback, [&playback, lastTick] {
    const auto now = Clock::now();
    // After a stall or a suspend, the picture goes on from where it was.
    playback.advance(std::min<Playback::Seconds>(now - std::exchange(*lastTick, now), 250ms));
  });
  follow(playback.isMoving());
}

} // namespace katascope
