#include "core/story/Prediction.h"

#include <algorithm>

namespace katascope::story {

std::optional<Prediction> predictionAt(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  if (chapter.phase == Phase::Unknown || story.isClosing(step)) {
    return std::nullopt;
  }
  int before = step.index - 1;
  while (before >= 0 && story.chapters[before].tests.empty()) {
    --before;
  }
  std::map<std::string_view, bool> passedBefore;
  if (before >= 0) {
    for (const TestResult& test : story.chapters[before].tests) {
      passedBefore[test.name] = test.passed;
    }
  }
  for (const TestResult& test : chapter.tests) {
    if (!passedBefore.contains(test.name)) {
      return Prediction{test.name, true, test.passed};
    }
  }
  for (const auto& [name, passed] : passedBefore) {
    const auto now = std::ranges::find(chapter.tests, name, &TestResult::name);
    const bool ran = now != chapter.tests.end();
    if (!passed && (ran || chapter.phase == Phase::Broken)) {
      return Prediction{std::string(name), false, ran && now->passed};
    }
  }
  return Prediction{.passes = passes(chapter.phase)};
}

} // namespace katascope::story
