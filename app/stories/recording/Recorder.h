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
  /// The text of the plan's file of cases, which the story keeps as a hidden file.
  std::string casesText{};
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

/// Scores by the cases in this file. The commands name it without its folder, which is no one
/// else's.
Result<void> addCases(Request& request, const QString& path, check::Settings settings);

} // namespace katascope::record
