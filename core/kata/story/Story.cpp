#include "core/kata/story/Story.h"

#include "core/kata/Text.h"

#include <algorithm>
#include <charconv>

namespace katascope::story {

std::string_view idOf(Phase phase) {
  switch (phase) {
  case Phase::Red:
    return "red";
  case Phase::Green:
    return "green";
  case Phase::Refactor:
    break;
  }
  return "refactor";
}

std::vector<TestResult> runTests(const Chapter& chapter) {
  std::vector<TestResult> results;
  results.reserve(chapter.tests.size());
  for (const Test& test : chapter.tests) {
    results.push_back({test.name, test.isNew, test.run()});
  }
  return results;
}

int focusOf(const std::vector<TestResult>& results) {
  auto focus = std::ranges::find_if_not(results, &Outcome::passed, &TestResult::outcome);
  if (focus == results.end()) {
    focus = std::ranges::find_if(results, &TestResult::isNew);
  }
  return static_cast<int>(std::min(focus - results.begin(), std::ssize(results) - 1));
}

bool isCounted(const Story& story, Step step) {
  return std::all_of(story.chapters.begin(), story.chapters.begin() + step.index + 1,
                     [](const Chapter& chapter) {
                       return !chapter.version->hasScore() || chapter.version->knownScore();
                     });
}

void countUpTo(const Story& story, Step step, const Progress& progress) {
  for (int done = 0; done <= step.index; ++done) {
    story.chapters[step.index - done].version->score(
        [&](double share) { return progress((done + share) / (step.index + 1)); });
  }
}

Result<Step> stepOfChapter(const Story& story, std::string_view number) {
  const std::string_view digits = trim(number);
  int chapter = 0;
  const char* end = std::from_chars(digits.begin(), digits.end(), chapter).ptr;
  if (end != digits.end() || chapter < 1 || chapter > story.stepCount()) {
    return refuse(quote(number) + " is not a chapter of this story. Give a number from 1 to " +
                  std::to_string(story.stepCount()) + ".");
  }
  return Step(chapter - 1);
}

} // namespace katascope::story
