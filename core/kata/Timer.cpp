#include "core/kata/Timer.h"

#include <algorithm>
#include <cmath>

namespace katascope {
namespace {

int secondsIn(double minutes) {
  return std::max(1, static_cast<int>(std::lround(minutes * 60)));
}

std::string twoDigits(int number) {
  return std::to_string(100 + number).substr(1);
}

} // namespace

int TimerState::left() const {
  return std::max(0, secondsIn(timer.minutes) - elapsed);
}

int TimerState::turnNumber() const {
  return timer.turn ? elapsed / secondsIn(*timer.turn) + 1 : 1;
}

std::optional<int> TimerState::untilSwap() const {
  const int seconds = turnNumber() * secondsIn(timer.turn.value_or(timer.minutes)) - elapsed;
  return seconds < left() ? std::optional(seconds) : std::nullopt;
}

bool TimerState::callsSwap() const {
  const int turn = secondsIn(timer.turn.value_or(timer.minutes));
  return left() > 0 && turnNumber() > 1 && elapsed % turn < std::min(secondsOfSwap, turn / 2);
}

std::string clockText(int seconds) {
  const int minutes = seconds / 60;
  return (minutes < 60 ? std::to_string(minutes)
                       : std::to_string(minutes / 60) + ':' + twoDigits(minutes % 60)) +
         ':' + twoDigits(seconds % 60);
}

} // namespace katascope
