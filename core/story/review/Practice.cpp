#include "core/story/review/Practice.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace katascope::story {
namespace {

/// Each test's result when it last ran before the last chapter.
std::unordered_map<std::string_view, bool> resultsBefore(const Story& practice) {
  std::unordered_map<std::string_view, bool> passed;
  for (const Chapter& chapter : practice.chapters | std::views::reverse | std::views::drop(1)) {
    if (chapter.phase == Phase::Broken) {
      continue;
    }
    for (const TestResult& test : chapter.tests) {
      passed.try_emplace(test.name, test.passed);
    }
    // It ran every test that there was, so one from further back has been removed.
    if (passes(chapter.phase) && !chapter.tests.empty() && chapter.skipped.empty()) {
      break;
    }
  }
  return passed;
}

std::string titleOfLoss(const Story& practice) {
  const auto lost = lostTestAt(practice, practice.lastChapter());
  return lost ? (lost->isSkipped ? "Skip: " : "Remove: ") + lost->name : "";
}

std::string titleOfNews(const Story& practice) {
  struct News {
    std::optional<bool> before;
    bool now;
    const char* words;
  };
  constexpr std::array<News, 5> byWeight{{{true, false, "Break: "},
                                          {std::nullopt, false, "Ask for: "},
                                          {false, false, "Still failing: "},
                                          {false, true, "Pass: "},
                                          {std::nullopt, true, "Passes at once: "}}};
  const Chapter& chapter = practice.chapters.back();
  const auto before = resultsBefore(practice);
  for (const News& news : byWeight) {
    for (const TestResult& test : chapter.tests) {
      const auto old = before.find(test.name);
      if (test.passed == news.now && news.now == passes(chapter.phase) &&
          news.before == (old == before.end() ? std::nullopt : std::optional(old->second))) {
        return news.words + test.name;
      }
    }
  }
  return {};
}

std::string titleOfLast(const Story& practice) {
  const Chapter& chapter = practice.chapters.back();
  if (std::ranges::any_of(chapter.tests, &TestResult::unloaded)) {
    return "The code does not load";
  }
  std::string title = neverEnds(chapter) ? "Never ends" : titleOfLoss(practice);
  if (title.empty() && (chapter.phase == Phase::Red || chapter.phase == Phase::Green)) {
    title = titleOfNews(practice);
  }
  if (title.empty() && isUntestedChange(practice, practice.lastChapter())) {
    title = "A change that no test asked for";
  }
  return title.empty() ? std::array{"A change", "The tests cannot run", "The tests fail",
                                    "The tests pass", "Refactor"}
                             .at(static_cast<std::size_t>(chapter.phase))
                       : title;
}

} // namespace

std::optional<LostTest> lostTestAt(const Story& practice, Step step) {
  const Chapter& chapter = practice.at(step);
  auto earlier = std::span(practice.chapters).first(step.index) | std::views::reverse;
  const auto before = std::ranges::find_if(earlier, listsItsTests);
  if (before == earlier.end()) {
    return std::nullopt;
  }
  std::set<std::string_view> ran;
  for (const TestResult& test : chapter.tests) {
    ran.insert(test.name);
  }
  // With as many tests as before, it may have been renamed. A run that fails may not have come to
  // it.
  const bool hasFewer = passes(chapter.phase) && chapter.tests.size() < before->tests.size();
  std::optional<LostTest> lost;
  for (const TestResult& test : before->tests) {
    const bool isSkipped = std::ranges::count(chapter.skipped, test.name) > 0;
    if ((isSkipped || (hasFewer && !ran.contains(test.name))) &&
        (!lost || (!test.passed && !lost->wasFailing))) {
      lost = {test.name, isSkipped, !test.passed};
    }
  }
  return lost;
}

bool isUntestedChange(const Story& practice, Step step) {
  const Chapter& chapter = practice.at(step);
  const Chapter& before = practice.at(step.previous());
  // Where the runner names no tests, any change to their files may be a new one.
  const bool mayAddTest = chapter.tests.empty() && changesTests(practice, chapter);
  return !mayAddTest && passes(chapter.phase) &&
         phaseAfter(&before, chapter.tests) == Phase::Refactor && chapter.score && before.score &&
         chapter.score->right != before.score->right && chapter.score->of == before.score->of &&
         chapter.score->notRun + before.score->notRun == 0;
}

std::optional<bool> passedBefore(const Story& practice, const std::string& test) {
  const auto before = resultsBefore(practice);
  return before.contains(test) ? std::optional(before.at(test)) : std::nullopt;
}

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
  settleResults(practice, practice.lastChapter());
  if (chapter.phase == Phase::Refactor && isUntestedChange(practice, practice.lastChapter())) {
    chapter.phase = Phase::Green;
  }
  chapter.title = isRetitled ? chapter.title : titleOfLast(practice);
}

} // namespace katascope::story
