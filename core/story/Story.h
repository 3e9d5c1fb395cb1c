#pragma once

#include "core/kata/ColouredLines.h"
#include "core/kata/Step.h"
#include "core/kata/json/OtherKeys.h"
#include "core/story/Figure.h"
#include "core/story/Outcome.h"
#include "core/story/Score.h"

#include <map>

namespace katascope::story {

enum class Phase {
  Unknown,  ///< No test was run.
  Broken,   ///< The tests could not be run.
  Red,      ///< A test fails.
  Green,    ///< They pass, and did not before, or one is new.
  Refactor, ///< They pass, as before.
};

/// Such as "red". Empty for Unknown.
std::string_view idOf(Phase phase);

struct TestResult {
  std::string name;
  bool passed = false;
  /// Why it failed.
  std::string message{};
  /// What it asked and was answered, where that can be drawn.
  std::optional<Outcome> outcome{};
  OtherKeys otherKeys{};
};

/// What `./dev stories` makes a chapter's code and results from. See Exhibits.
struct ExhibitChoice {
  std::string version;
  /// The names of tests.
  std::vector<std::string> adds{};
  std::vector<std::string> retires{};
  std::string figure{};
};

struct Chapter {
  std::string title;
  /// For the audience: what was noticed, what changed, and the lesson.
  std::string text{};
  /// For the presenter.
  std::string notes{};
  Phase phase = Phase::Unknown;
  /// The files that it changes, by name. Nothing stands for a file that it deletes.
  std::map<std::string, std::optional<ColouredLines>> changes{};
  /// All the tests so far, oldest first.
  std::vector<TestResult> tests{};
  std::optional<Score> score{};
  std::optional<Figure> figure{};
  /// An input that is worth trying on this code.
  std::string suggestion{};
  std::optional<ExhibitChoice> exhibit{};
  OtherKeys otherKeys{};
};

/// How a solution grows, as plain data. As a trace, its step 0 is chapter 1.
struct Story {
  std::string title;
  std::string credit{};
  /// The kata whose pictures draw its tests. It may have none.
  std::string kata{};
  /// What the score counts, such as "letters right".
  std::string scoreUnit{};
  /// What Try it takes.
  std::string inputHint{};
  /// At least one.
  std::vector<Chapter> chapters{};
  OtherKeys otherKeys{};

  int stepCount() const { return static_cast<int>(chapters.size()); }
  const Chapter& at(Step step) const { return chapters.at(step.index); }
};

/// Of the chapter's score. Null if it has none.
inline const AnswerTable* tableOf(const Chapter& chapter) {
  return chapter.score && chapter.score->table ? &*chapter.score->table : nullptr;
}

/// Files by name. They point into their story.
using Files = std::map<std::string_view, const ColouredLines*>;

/// As they stand after this chapter.
Files filesAt(const Story& story, Step step);

/// Whether its name or its folder says test or spec, in the usual ways.
bool isTestFile(std::string_view name);

/// The phase that these results make, after the chapter before, which is null for the first.
Phase phaseAfter(const Chapter* before, const std::vector<TestResult>& tests);

/// For each test, whether this chapter adds it, or is the green that answers the red that did.
std::vector<bool> newTestsAt(const Story& story, Step step);

/// The test that a chapter is about: the first that fails, else the first new one, else the last.
std::optional<int> focusAt(const Story& story, Step step);

/// The step of a chapter as users number it, from 1. Refuses a number that the story lacks.
Result<Step> stepOfChapter(const Story& story, std::string_view number);

} // namespace katascope::story
