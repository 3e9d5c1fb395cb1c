#include "core/story/review/Times.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <cmath>

namespace katascope::story {

std::vector<double> timesOf(const Story& story) {
  const auto first =
      std::ranges::find_if(story.chapters, [](const Chapter& one) { return one.at.has_value(); });
  std::vector<double> times;
  for (std::size_t index = 0; first != story.chapters.end() && index < story.chapters.size();
       ++index) {
    times.push_back(std::max(times.empty() ? 0 : times.back(),
                             story.chapters[index].at.value_or(0) - first->at.value_or(0)));
  }
  return times;
}

std::string durationText(double seconds) {
  constexpr std::array<std::pair<double, const char*>, 3> units{
      {{86400, "day"}, {3600, "hour"}, {60, "minute"}}};
  for (const auto& [length, name] : units) {
    if (seconds >= (length > 60 ? 2 : 1) * length) {
      return counted(std::lround(seconds / length), name);
    }
  }
  return counted(std::lround(seconds), "second");
}

Clock::Clock(std::vector<double> times) {
  constexpr double shortestPause = 15 * 60;
  constexpr double alwaysPause = 3 * 3600;
  times.push_back(0);
  std::ranges::sort(times);
  end_ = times.back();
  std::vector<double> gaps;
  for (std::size_t index = 1; index < times.size(); ++index) {
    if (times[index] > times[index - 1]) {
      gaps.push_back(times[index] - times[index - 1]);
    }
  }
  std::ranges::sort(gaps);
  const double usual = gaps.empty() ? 0 : gaps[(gaps.size() - 1) / 2];
  const double longestGap = std::clamp(6 * usual, shortestPause, alwaysPause);
  for (std::size_t index = 1; index < times.size(); ++index) {
    if (const double gap = times[index] - times[index - 1]; gap > longestGap) {
      pauses_.push_back({times[index - 1], times[index]});
      paused_.push_back(paused_.back() + gap);
    }
  }
  atWork_ = end_ - paused_.back();
  pauseRoom_ = std::max(1.0, atWork_ / std::max(14.0, 2.0 * static_cast<double>(pauses_.size())));
}

double Clock::shareAt(double seconds) const {
  const auto next = std::ranges::upper_bound(pauses_, seconds, {}, &Pause::to);
  const auto passed = next - pauses_.begin();
  double way = seconds - paused_[passed] + static_cast<double>(passed) * pauseRoom_;
  if (next != pauses_.end() && seconds > next->from) {
    way -= (seconds - next->from) * (1 - pauseRoom_ / (next->to - next->from));
  }
  return way / std::max(1.0, atWork_ + static_cast<double>(pauses_.size()) * pauseRoom_);
}

} // namespace katascope::story
