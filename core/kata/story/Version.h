#pragma once

#include "core/kata/Listing.h"
#include "core/kata/story/Outcome.h"
#include "core/kata/story/Score.h"

#include <atomic>
#include <mutex>

namespace katascope::story {

/// One state of a story's code. Chapters that have the same code share one Version, and so one
/// count. Any thread may use it.
class Version {
public:
  using Trial = std::function<Result<Outcome>(std::string_view input)>;
  using Counter = std::function<std::optional<Score>(const Progress&)>;

  /// `path` is the source file's, below core/. Code that is not yet a whole solution has an empty
  /// counter.
  Version(std::string path, Trial trial, Counter counter);

  const std::string& path() const { return path_; }
  const Listing& listing() const { return listing_; }

  /// Runs the code on a user's input. Refuses input that the kata cannot read.
  Result<Outcome> tryOn(std::string_view input) const { return trial_(input); }

  bool hasScore() const { return static_cast<bool>(counter_); }
  /// Null until a count has finished. Never waits for one. The score lives as long as the Version.
  const Score* knownScore() const;
  /// How far the count under way has come, from 0 to 1.
  double countedShare() const { return share_; }
  /// Counts, unless that has been done. Null if cancelled, or if there is no score.
  const Score* score(const Progress& progress = [](double) { return true; }) const;

private:
  std::string path_;
  Listing listing_;
  Trial trial_;
  Counter counter_;
  mutable std::atomic<double> share_ = 0;
  mutable std::mutex mutex_;
  mutable std::optional<Score> score_;
};

} // namespace katascope::story
