#pragma once

#include "core/kata/Step.h"
#include "core/kata/story/Figure.h"
#include "core/kata/story/Version.h"

#include <memory>

namespace katascope::story {

enum class Phase {
  Red,      ///< Adds a test that the standing code fails.
  Green,    ///< Makes it pass.
  Refactor, ///< Changes the code, and adds no test.
};

/// "red", "green" or "refactor".
std::string_view idOf(Phase phase);

/// A test, bound to one chapter's code. It holds no result.
struct Test {
  std::string name;
  /// Whether this chapter adds it, or is the green that answers the red that did.
  bool isNew = false;
  std::function<Outcome()> run;
};

struct Chapter {
  Phase phase = Phase::Red;
  std::string title;
  /// For the audience: what was noticed, what changed, and the lesson.
  std::string text;
  /// For the presenter.
  std::string notes;
  std::shared_ptr<const Version> version;
  /// All the tests so far, oldest first.
  std::vector<Test> tests;
  /// May be empty.
  std::function<Figure()> figure;
  /// An input that is worth trying on this code.
  std::string suggestion;
};

struct TestResult {
  std::string name;
  bool isNew = false;
  Outcome outcome;
};

/// Runs the chapter's tests, afresh each time.
std::vector<TestResult> runTests(const Chapter& chapter);

/// The test that a chapter is about: the first that fails, else the first new one, else the last.
int focusOf(const std::vector<TestResult>& results);

/// How a solution grows. As a trace, its step 0 is chapter 1.
struct Story {
  std::string title;
  /// What the score counts, such as "letters right".
  std::string scoreUnit;
  /// What Try it takes.
  std::string inputHint;
  std::string credit;
  std::vector<Chapter> chapters;

  int stepCount() const { return static_cast<int>(chapters.size()); }
  const Chapter& at(Step step) const { return chapters.at(step.index); }
};

/// Whether the scores of this chapter and of all before it are known.
bool isCounted(const Story& story, Step step);

/// Counts this chapter's score, then those before it, until cancelled.
void countUpTo(const Story& story, Step step, const Progress& progress);

/// The step of a chapter as users number it, from 1. Refuses a number that the story lacks.
Result<Step> stepOfChapter(const Story& story, std::string_view number);

} // namespace katascope::story
