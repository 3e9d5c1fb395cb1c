#pragma once

#include "core/story/Story.h"

// What a recording makes of its runs. Running is app/models/record's job.
namespace katascope::story {

/// What the commands made of one set of files.
struct Results {
  /// Green stands for any pass, since a refactor is known only by the chapter before.
  Phase phase = Phase::Unknown;
  std::vector<TestResult> tests{};
  /// What the command that failed printed.
  std::string output{};
  std::optional<Score> score{};
  std::optional<CheckedCase> counterexample{};
  std::optional<CheckedCase> example{};
};

/// Replaces the chapter's results, and keeps its words and files.
void setResults(Chapter& chapter, Results results);

/// Whether a red may hide in this chapter: it passes, as did the one before, and it changes both
/// tests and other files.
bool mayHideRed(const Story& story, Step step);

/// Puts the red before the chapter, with the chapter's changes to the tests. `results` are of those
/// tests on the code before. Does nothing unless they are red.
void recoverRed(Story& story, Step step, Results results);

/// Tells greens from refactors, and puts each chapter's tests in order of age.
void settleResults(Story& story);

} // namespace katascope::story
