#include "core/story/Practice.h"

#include <algorithm>
#include <ranges>

namespace katascope::story {
namespace {

/// The test's result when it last ran before the last chapter. Nothing for a new test.
std::optional<bool> passedBefore(const Story& practice, const TestResult& test) {
  for (const Chapter& chapter : practice.chapters | std::views::reverse | std::views::drop(1)) {
    const auto old = std::ranges::find(chapter.tests, test.name, &TestResult::name);
    if (old != chapter.tests.end()) {
      return old->passed;
    }
  }
  return std::nullopt;
}

std::string titleOfLast(const Story& practice) {
  struct News {
    std::optional<bool> before;
    bool now;
    const char* words;
  };
  constexpr std::array<News, 5> byWeight{{{std::nullopt, false, "Ask for: "},
                                          {true, false, "Break: "},
                                          {false, true, "Pass: "},
                                          {false, false, "Still failing: "},
                                          {std::nullopt, true, "Passes at once: "}}};
  const Chapter& chapter = practice.chapters.back();
  for (const News& news : byWeight) {
    for (const TestResult& test : chapter.tests) {
      if (test.passed == news.now && passedBefore(practice, test) == news.before) {
        return news.words + test.name;
      }
    }
  }
  return std::array{"A change", "The tests cannot run", "The tests fail", "The tests pass",
                    "Refactor"}
      .at(static_cast<std::size_t>(chapter.phase));
}

} // namespace

bool endsWith(const Story& practice, const FileChanges& files) {
  return !practice.chapters.empty() && changesFrom(allFilesAfter(practice.chapters), files).empty();
}

void noteRun(Story& practice, const FileChanges& files, Results results) {
  if (!endsWith(practice, files)) {
    practice.chapters.push_back({.changes = changesFrom(allFilesAfter(practice.chapters), files)});
  }
  Chapter& chapter = practice.chapters.back();
  const bool isRetitled = !chapter.title.empty() && chapter.title != titleOfLast(practice);
  if (!results.score && results.phase != Phase::Broken) {
    results.score = chapter.score;
    results.counterexample = chapter.counterexample;
    results.example = chapter.example;
  }
  setResults(chapter, std::move(results));
  settleResults(practice);
  chapter.title = isRetitled ? chapter.title : titleOfLast(practice);
}

} // namespace katascope::story
