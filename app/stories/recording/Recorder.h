#pragma once

#include "app/running/Trial.h"
#include "app/stories/recording/History.h"

namespace katascope::record {

struct Request {
  HistoryChoice history;
  running::Plan plan{};
  /// Globs. With none, the files' names tell.
  std::vector<std::string> testFiles{};
  bool recoversReds = true;
  /// More is quicker, but tests that share a port or a lock then disturb each other.
  int jobs = 1;
};

struct Recording {
  story::Story story;
  Warnings warnings{};
  /// A command fails at every commit, and so is probably wrong. A warning has its output.
  bool isDoubtful = false;
  /// The story as its file.
  std::string text{};
  /// For a story that was recorded with no commands.
  std::vector<running::Suggestion> suggestions{};
};

/// Runs the commands on every chapter, and recovers reds. The story is within the limits.
Result<Recording> recordStory(const Request& request, Job& job);

/// What the commands make of the newest commit.
Result<story::Results> tryOnNewest(const Request& request, Job& job);

} // namespace katascope::record
