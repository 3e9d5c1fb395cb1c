#include "core/kata/story/Version.h"

namespace katascope::story {

Version::Version(std::string path, Trial trial, Counter counter)
    : path_(std::move(path)), listing_(embeddedSource(path_)), trial_(std::move(trial)),
      counter_(std::move(counter)) {}

const Score* Version::knownScore() const {
  const std::scoped_lock lock(mutex_);
  return score_ ? &*score_ : nullptr;
}

const Score* Version::score(const Progress& progress) const {
  if (hasScore() && !knownScore()) {
    // The lock is not held while counting, so that a painter never waits for a count.
    auto counted = counter_([&](double share) {
      share_ = share;
      return progress(share);
    });
    share_ = 0;
    const std::scoped_lock lock(mutex_);
    if (!score_) {
      score_ = std::move(counted);
    }
  }
  return knownScore();
}

} // namespace katascope::story
