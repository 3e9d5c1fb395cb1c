#pragma once

#include "core/story/Story.h"

namespace katascope::story {

/// What a story's chapters show when they are seen side by side.
struct Rhythm {
  /// For each chapter: the lines of shown code that it adds or removes, blank ones aside.
  std::vector<int> linesChanged{};
  /// The first chapter is not counted, since it brings the whole project.
  std::optional<Step> largestStep{};
  /// The longest run of chapters that are red or broken: by the clock, if the story has times.
  std::optional<StepRange> longestRed{};
  /// As timesOf() gives them.
  std::vector<double> times{};

  /// A test of the last chapter that no chapter shows failing.
  struct UnprovedTest {
    std::string name;
    Step added;
  };
  std::vector<UnprovedTest> neverFailed{};

  /// From the first of these chapters to the one after the last, or to the end. 0 without times.
  double secondsOf(StepRange run) const {
    return times.empty() ? 0
                         : times[std::min<std::size_t>(run.last.index + 1, times.size() - 1)] -
                               times[run.first.index];
  }
};

/// Compares every chapter with the one before, so keep the result.
Rhythm rhythmOf(const Story& story);

} // namespace katascope::story
