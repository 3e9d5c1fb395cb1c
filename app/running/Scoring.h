#pragma once

#include "app/running/Shell.h"
#include "core/check/Check.h"
#include "core/story/review/Recording.h"

namespace katascope::running {

/// What a project's `solve` is held to.
struct Scoring {
  std::shared_ptr<const check::Checker> checker;
  check::Settings settings{};
  /// A practice also keeps its progress by rule.
  bool countsRules = false;
};

/// Refuses commands that could not answer this kata's cases.
Result<void> checkScoring(const story::Commands& commands, const Scoring& scoring);

ProcessRequest solveRequest(const Shell& shell, const std::string& line, const std::string& input,
                            double seconds);

/// Through `serve`, if there is one.
Result<check::Report> checkSolve(const Shell& shell, const story::Commands& commands,
                                 const Scoring& scoring);

/// Tries the inputs in turn, and stops at the first that is not answered rightly.
std::optional<check::Finding> firstWrongAnswer(const Shell& shell, const story::Commands& commands,
                                               const check::Checker& checker,
                                               const std::vector<std::string>& inputs,
                                               double seconds);

/// Adds the score to the results, with the smallest case that fails or else an example.
Result<void> addScore(story::Results& results, const Shell& shell, const story::Commands& commands,
                      const Scoring& scoring);

/// What to tell the user if the solve command answered nothing in any of these runs.
std::optional<Diagnostic> warningOnScores(std::span<const story::Results> all);

} // namespace katascope::running
