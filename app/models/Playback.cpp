#include "app/models/Playback.h"

#include <algorithm>
#include <cmath>

namespace katascope {

void Playback::load(StepRange range, Pace pace) {
  range_ = range;
  pace_ = std::move(pace);
  restAt(range.first);
  const std::vector<double> offered = speeds();
  speed_ = std::min(usualSpeed_, offered.back());
  if (range.count() > longRange) {
    speed_ = *std::ranges::lower_bound(offered, secondsAtNormalSpeed() / 90);
  }
  emit loaded(range);
  emit speedChanged(speed_);
  announce();
}

Moment Playback::moment() const {
  // Motion that lasts only a frame or two would be flicker.
  constexpr double shortestMotion = 0.06;
  if (phase_ >= movingShare() || reducedMotion_ || secondsOf(step_) < shortestMotion) {
    return {step_};
  }
  return {step_, phase_ / movingShare()};
}

double Playback::movingShare() const {
  const double seconds = pace_(step_);
  return secondsOfMotion(seconds) / seconds;
}

double Playback::secondsAtNormalSpeed() const {
  return range_.count() * pace_(Step((range_.first.index + range_.last.index) / 2));
}

std::vector<double> Playback::speeds() const {
  std::vector<double> offered(usualSpeeds.begin(), usualSpeeds.end());
  for (double power = 10; secondsAtNormalSpeed() / offered.back() > 5; power *= 10) {
    offered.insert(offered.end(), {3 * power, 10 * power});
  }
  return offered;
}

void Playback::advance(Seconds elapsed) {
  const bool wasPlaying = playing_;
  if (playing_) {
    advancePlaying(elapsed.count());
  } else if (isMoving()) {
    advanceToTarget(elapsed.count());
  }
  const bool ended = wasPlaying && !playing_;
  announce();
  if (ended) {
    emit finished();
  }
}

void Playback::advancePlaying(double seconds) {
  // A few steps are timed one by one. Past that they are a blur, and their pace is taken as even.
  constexpr int timedSteps = 32;
  for (int timed = 0; seconds > (1 - phase_) * secondsOf(step_); ++timed) {
    if (step_ == range_.last) {
      restAt(step_);
      return;
    }
    seconds -= (1 - phase_) * secondsOf(step_);
    step_ = step_.next();
    phase_ = 0;
    if (timed == timedSteps) {
      const double skipped = std::min(std::floor(seconds / secondsOf(step_)),
                                      static_cast<double>(range_.last.index - step_.index));
      seconds -= skipped * secondsOf(step_);
      step_.index += static_cast<int>(skipped);
    }
  }
  phase_ += seconds / secondsOf(step_);
}

void Playback::advanceToTarget(double seconds) {
  // Going back has nothing new to show, so it is never slow.
  const bool backwards = target_ < step_;
  const double quickest = movingShare() * std::min(1.0, speed_);
  const double change = seconds * std::max(1 / secondsOf(step_), backwards ? quickest : 0);
  phase_ = backwards ? std::min(phase_, movingShare()) - change : phase_ + change;
  if (backwards ? phase_ <= 0 : phase_ >= movingShare()) {
    restAt(target_);
  }
}

void Playback::play() {
  if (step() == range_.last && !playing_) {
    restAt(range_.first);
  }
  playing_ = range_.count() > 1;
  announce();
}

void Playback::pause() {
  target_ = step();
  playing_ = false;
  if (target_ == step_ && moment().atRest()) {
    restAt(step_);
  }
  announce();
}

void Playback::toggle() {
  playing_ ? pause() : play();
}

void Playback::forward() {
  const Step from = step();
  const bool turningRound = from < step_;
  playing_ = false;
  target_ = std::min(from.next(), range_.last);
  if (reducedMotion_ || target_ == from) {
    restAt(target_);
  } else if (!turningRound) {
    step_ = target_;
    phase_ = 0;
  }
  announce();
}

void Playback::back() {
  const Step from = step();
  const Step to = std::max(from.previous(), range_.first);
  if (reducedMotion_ || to == from) {
    restAt(to);
  } else if (from != step_) {
    restAt(from);
  }
  playing_ = false;
  target_ = to;
  announce();
}

void Playback::first() {
  seek(range_.first);
}

void Playback::last() {
  seek(range_.last);
}

void Playback::seek(Step step) {
  restAt(std::clamp(step, range_.first, range_.last));
  announce();
}

void Playback::setSpeed(double speed) {
  speed_ = speed;
  if (range_.count() <= longRange) {
    usualSpeed_ = speed;
  }
  emit speedChanged(speed);
}

void Playback::faster() {
  const std::vector<double> offered = speeds();
  setSpeed(*std::upper_bound(offered.begin(), offered.end() - 1, speed_));
}

void Playback::slower() {
  const std::vector<double> offered = speeds();
  setSpeed(*std::prev(std::lower_bound(offered.begin() + 1, offered.end(), speed_)));
}

void Playback::setReducedMotion(bool reduced) {
  reducedMotion_ = reduced;
  announce();
}

void Playback::restAt(Step step) {
  step_ = target_ = step;
  phase_ = 1;
  playing_ = false;
}

void Playback::announce() {
  if (std::exchange(announced_.moment, moment()) != moment()) {
    emit moved(moment());
  }
  if (std::exchange(announced_.playing, playing_) != playing_) {
    emit playingChanged(playing_);
  }
  if (std::exchange(announced_.moving, isMoving()) != isMoving()) {
    emit movingChanged(isMoving());
  }
}

} // namespace katascope
