#include "core/story/review/Rhythm.h"

#include "core/story/diff/CodeChange.h"
#include "core/story/review/Times.h"

#include <algorithm>

namespace katascope::story {
namespace {

std::optional<StepRange> longestRedIn(const Story& story, const Rhythm& rhythm) {
  const auto lengthOf = [&](StepRange run) {
    return std::pair(rhythm.secondsOf(run), run.count());
  };
  std::optional<StepRange> longest;
  Step first;
  for (Step step; step.index < story.chapterCount(); step = step.next()) {
    if (!fails(story.at(step).phase)) {
      first = step.next();
    } else if (const StepRange run{first, step}; !longest || lengthOf(run) > lengthOf(*longest)) {
      longest = run;
    }
  }
  return longest;
}

std::vector<Rhythm::UnprovedTest> neverFailedIn(const Story& story) {
  std::map<std::string_view, Step> added;
  std::set<std::string_view> failed;
  const Chapter* newest = &story.chapters.front();
  for (Step step; step.index < story.chapterCount(); step = step.next()) {
    // A test that cannot be loaded fails without giving its name.
    const bool wasWrittenBefore = step.index > 0 && !passes(story.at(step.previous()).phase) &&
                                  !changesTests(story, story.at(step));
    // What it did under its old name is not known.
    const bool isRenamed = step.index > 0 && story.at(step).phase == Phase::Refactor;
    for (const TestResult& test : story.at(step).tests) {
      newest = &story.at(step);
      const bool isNew = added.try_emplace(test.name, step).second;
      if (!test.passed || (isNew && (wasWrittenBefore || isRenamed))) {
        failed.insert(test.name);
      }
    }
  }
  std::vector<Rhythm::UnprovedTest> tests;
  for (const TestResult& test : newest->tests) {
    if (!failed.contains(test.name)) {
      tests.push_back({test.name, added.at(test.name)});
    }
  }
  return tests;
}

} // namespace

Rhythm rhythmOf(const Story& story) {
  Rhythm rhythm{.linesChanged = linesChangedIn(story),
                .times = timesOf(story),
                .neverFailed = neverFailedIn(story)};
  rhythm.longestRed = longestRedIn(story, rhythm);
  const std::vector<int>& lines = rhythm.linesChanged;
  if (const auto most = std::max_element(lines.begin() + 1, lines.end());
      most != lines.end() && *most > 0) {
    rhythm.largestStep = Step(static_cast<int>(most - lines.begin()));
  }
  return rhythm;
}

} // namespace katascope::story
