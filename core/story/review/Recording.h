#pragma once

#include "core/story/Story.h"

// What a recording makes of its runs. Running is app/running's job.
namespace katascope::story {

/// What the commands made of one set of files. The members are as in a Chapter.
struct Results {
  /// Green stands for any pass, since a refactor is known only by the chapter before.
  Phase phase = Phase::Unknown;
  std::vector<TestResult> tests{};
  std::string output{};
  std::optional<Score> score{};
  std::optional<CheckedCase> counterexample{};
  std::optional<CheckedCase> example{};
  std::string printed{};
  std::string cause{};
  std::vector<std::string> skipped{};
  std::optional<std::vector<challenge::Disagreement>> disagreeing{};
};

/// These words are in the cause of a run that met its time limit.
constexpr std::string_view endlessWords = " did not end within ";

inline bool neverEnds(const Chapter& chapter) {
  return chapter.cause.find(endlessWords) != std::string::npos;
}

/// Replaces the chapter's results, and keeps its words and files.
void setResults(Chapter& chapter, Results results);

/// The part of a chapter's changes that is to its tests, also where they close a file of Rust.
FileChanges testChangesAt(const Story& story, Step step);

/// Whether a red may hide in this chapter: it passes, as did the one before, and it changes both
/// tests and code, in more than their names.
bool mayHideRed(const Story& story, Step step);

/// Puts the red before the chapter, with the chapter's changes to the tests. `results` are of those
/// tests on the code before. Does nothing unless they are red.
void recoverRed(Story& story, Step step, Results results);

/// Tells greens from refactors, and puts each chapter's tests in order of age, from this step on.
void settleResults(Story& story, Step first = {});

} // namespace katascope::story
