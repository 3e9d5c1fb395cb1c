#include "core/story/review/Prediction.h"

#include <algorithm>

namespace katascope::story {
namespace {

/// Where a runner cannot load a file, it lists the file as a failing test, which then goes. Not
/// every story marks such a test as unloaded.
bool listsNoRealTest(const Story& story, int index) {
  const auto lists = [](const Chapter& chapter) { return !chapter.tests.empty(); };
  const auto next = std::find_if(story.chapters.begin() + index + 1, story.chapters.end(), lists);
  return std::ranges::all_of(story.chapters[index].tests, [&](const TestResult& test) {
    return !test.passed && next != story.chapters.end() &&
           std::ranges::count(next->tests, test.name, &TestResult::name) == 0;
  });
}

} // namespace

std::optional<Prediction> predictionAt(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  if (chapter.phase == Phase::Unknown || story.isClosing(step)) {
    return std::nullopt;
  }
  if (!chapter.tests.empty() && listsNoRealTest(story, step.index)) {
    return Prediction();
  }
  int before = step.index - 1;
  while (before >= 0 && listsNoRealTest(story, before)) {
    --before;
  }
  std::map<std::string_view, bool> passedBefore;
  if (before >= 0) {
    for (const TestResult& test : story.chapters[before].tests) {
      passedBefore[test.name] = test.passed;
    }
  }
  const bool isOnOldCode = std::ranges::all_of(
      chapter.changes, [&](const auto& change) { return isTestFile(story, change.first); });
  for (const TestResult& test : chapter.tests) {
    if (!passedBefore.contains(test.name) && (before < 0 || chapter.phase != Phase::Refactor)) {
      return Prediction{test.name, true, test.passed, isOnOldCode};
    }
  }
  for (const auto& [name, passed] : passedBefore) {
    const auto now =
        passed ? chapter.tests.end() : std::ranges::find(chapter.tests, name, &TestResult::name);
    const bool ran = now != chapter.tests.end();
    if (!passed && (ran || chapter.phase == Phase::Broken)) {
      return Prediction{std::string(name), false, ran && now->passed};
    }
  }
  return Prediction{.passes = passes(chapter.phase)};
}

} // namespace katascope::story
