#include "core/story/Recording.h"

#include <algorithm>

namespace katascope::story {

void setResults(Chapter& chapter, Results results) {
  for (TestResult& test : results.tests) {
    const auto old = std::ranges::find(chapter.tests, test.name, &TestResult::name);
    test.otherKeys = old == chapter.tests.end() ? OtherKeys() : old->otherKeys;
  }
  // Node says no more than this of a file that it cannot load.
  const bool testTells = std::ranges::any_of(results.tests, [](const TestResult& test) {
    return !test.passed && test.message != "test failed";
  });
  chapter.phase = results.phase;
  chapter.tests = std::move(results.tests);
  chapter.output = testTells && results.phase == Phase::Red ? "" : std::move(results.output);
  chapter.score = std::move(results.score);
  chapter.counterexample = std::move(results.counterexample);
  chapter.example = std::move(results.example);
  chapter.recovered = chapter.recovered && chapter.phase == Phase::Red;
  if (chapter.figure && std::holds_alternative<ScoreTable>(chapter.figure->content)) {
    chapter.figure.reset();
  }
}

bool mayHideRed(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  const auto tests = std::ranges::count_if(
      chapter.changes, [&](const auto& change) { return isTestFile(story, change.first); });
  return step.index > 0 && passes(chapter.phase) && passes(story.at(step.previous()).phase) &&
         tests > 0 && tests < std::ssize(chapter.changes);
}

void recoverRed(Story& story, Step step, Results results) {
  Chapter& chapter = story.chapters.at(step.index);
  const auto isKnown = [&](const TestResult& test) {
    return std::ranges::count(chapter.tests, test.name, &TestResult::name) > 0;
  };
  // After a rename the old tests cannot load the old code, and a runner names the module instead.
  const bool onlyFailsToLoad =
      !results.tests.empty() &&
      phaseAfter(&story.at(step.previous()), chapter.tests) == Phase::Refactor &&
      std::ranges::none_of(results.tests,
                           [&](const TestResult& test) { return !test.passed && isKnown(test); });
  if (results.phase != Phase::Red || onlyFailsToLoad) {
    return;
  }
  Chapter red{.title = chapter.title, .recovered = true, .commit = chapter.commit};
  // The code is that of the chapter before, and so is its score.
  results.score = story.at(step.previous()).score;
  results.counterexample = story.at(step.previous()).counterexample;
  results.example = story.at(step.previous()).example;
  setResults(red, std::move(results));
  const auto isTest = [&](const auto& change) { return isTestFile(story, change.first); };
  red.changes = chapter.changes;
  std::erase_if(red.changes, std::not_fn(isTest));
  std::erase_if(chapter.changes, isTest);
  story.chapters.insert(story.chapters.begin() + step.index, std::move(red));
}

void settleResults(Story& story) {
  std::map<std::string, std::size_t> ages;
  const Chapter* before = nullptr;
  for (Chapter& chapter : story.chapters) {
    for (const TestResult& test : chapter.tests) {
      ages.try_emplace(test.name, ages.size());
    }
    std::ranges::sort(chapter.tests, {}, [&](const TestResult& test) { return ages[test.name]; });
    if (passes(chapter.phase)) {
      chapter.phase = phaseAfter(before, chapter.tests);
    }
    before = &chapter;
  }
}

} // namespace katascope::story
