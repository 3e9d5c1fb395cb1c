#include "core/story/review/Recording.h"

#include "core/kata/Text.h"
#include "core/story/diff/Renaming.h"

#include <algorithm>
#include <unordered_map>

namespace katascope::story {
namespace {

FileChanges filesBefore(const Story& story, Step step) {
  return allFilesAfter(std::span(story.chapters).first(step.index));
}

/// The old code with the new module of tests. Null if the tests are as they were.
SharedCode withNewRustTests(const Lines& before, const Lines& after) {
  const auto testsIn = [](const Lines& lines) {
    return std::ranges::find_if(lines,
                                [](const auto& line) { return trim(line) == "#[cfg(test)]"; });
  };
  Lines mixed(before.begin(), testsIn(before));
  mixed.insert(mixed.end(), testsIn(after), after.end());
  return mixed == before ? nullptr : codeOf(std::move(mixed));
}

} // namespace

void setResults(Chapter& chapter, Results results) {
  std::map<std::string_view, const OtherKeys*> otherKeys;
  for (const TestResult& old : chapter.tests) {
    if (!old.otherKeys.empty()) {
      otherKeys[old.name] = &old.otherKeys;
    }
  }
  for (TestResult& test : results.tests) {
    const auto old = otherKeys.find(test.name);
    test.otherKeys = old == otherKeys.end() ? OtherKeys() : *old->second;
  }
  chapter.phase = results.phase;
  chapter.tests = std::move(results.tests);
  chapter.skipped = std::move(results.skipped);
  chapter.disagreeing = std::move(results.disagreeing);
  chapter.output = std::move(results.output);
  chapter.printed = std::move(results.printed);
  chapter.cause = std::move(results.cause);
  chapter.score = std::move(results.score);
  chapter.counterexample = std::move(results.counterexample);
  chapter.example = std::move(results.example);
  chapter.recovered = chapter.recovered && chapter.phase == Phase::Red;
  if (chapter.figure && std::holds_alternative<ScoreTable>(chapter.figure->content)) {
    chapter.figure.reset();
  }
}

FileChanges testChangesAt(const Story& story, Step step) {
  const FileChanges before = filesBefore(story, step);
  FileChanges changes;
  for (const auto& [name, code] : story.at(step).changes) {
    if (isTestFile(story, name)) {
      changes[name] = code;
    } else if (name.ends_with(".rs") && code && before.contains(name)) {
      applyChanges(changes, {{name, withNewRustTests(before.at(name)->lines, code->lines)}});
    }
  }
  return changes;
}

bool mayHideRed(const Story& story, Step step) {
  const Chapter& chapter = story.at(step);
  if (step.index == 0 || !passes(chapter.phase) || !passes(story.at(step.previous()).phase)) {
    return false;
  }
  const FileChanges tests = testChangesAt(story, step);
  return !tests.empty() && !changesFrom(tests, chapter.changes).empty() &&
         !onlyRenames(filesBefore(story, step), chapter.changes);
}

void recoverRed(Story& story, Step step, Results results) {
  Chapter& chapter = story.chapters.at(step.index);
  std::set<std::string_view> known;
  for (const TestResult& test : chapter.tests) {
    known.insert(test.name);
  }
  const auto isKnown = [&](const TestResult& test) { return known.contains(test.name); };
  // After code has moved the tests cannot load the old code, and a runner names the module or none.
  const bool onlyFailsToLoad =
      !chapter.tests.empty() &&
      phaseAfter(&story.at(step.previous()), chapter.tests) == Phase::Refactor &&
      std::ranges::none_of(results.tests,
                           [&](const TestResult& test) { return !test.passed && isKnown(test); });
  if (results.phase != Phase::Red || onlyFailsToLoad) {
    return;
  }
  Chapter red{
      .title = chapter.title, .recovered = true, .commit = chapter.commit, .at = chapter.at};
  // The code is that of the chapter before, and so is its score.
  results.score = story.at(step.previous()).score;
  results.counterexample = story.at(step.previous()).counterexample;
  results.example = story.at(step.previous()).example;
  setResults(red, std::move(results));
  red.changes = testChangesAt(story, step);
  std::erase_if(chapter.changes,
                [&](const auto& change) { return isTestFile(story, change.first); });
  story.chapters.insert(story.chapters.begin() + step.index, std::move(red));
}

void settleResults(Story& story, Step first) {
  std::unordered_map<std::string, std::size_t> ages;
  FileChanges files;
  const Chapter* before = nullptr;
  for (Chapter& chapter : story.chapters) {
    for (const TestResult& test : chapter.tests) {
      ages.try_emplace(test.name, ages.size());
    }
    if (&chapter >= &story.at(first)) {
      std::ranges::sort(chapter.tests, {}, [&](const TestResult& test) { return ages[test.name]; });
      chapter.phase = passes(chapter.phase) ? phaseAfter(before, chapter.tests) : chapter.phase;
      if (chapter.phase == Phase::Green && before != nullptr && passes(before->phase) &&
          before->tests.size() == chapter.tests.size() && onlyRenames(files, chapter.changes)) {
        chapter.phase = Phase::Refactor;
      }
    }
    applyChanges(files, chapter.changes);
    before = &chapter;
  }
}

} // namespace katascope::story
