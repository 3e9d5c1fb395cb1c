#pragma once

#include "app/running/challenge/Attribution.h"
#include "app/running/challenge/Workbench.h"
#include "core/kata/json/Json.h"

namespace katascope::running {

/// How a project's tests fare against the right solution.
struct Examined {
  std::vector<challenge::Disagreement> disagreeing{};
  InputsByTest inputs{};
  /// Every input of every test.
  std::set<std::string> allInputs{};
  /// For each way of spelling an answer, the tests that pass with it.
  std::vector<std::set<std::string>> passing{};
};

/// Tries a project's tests against other solutions, through a stand-in. The project has a score.
class Examination {
public:
  Examination(const ChallengedProject& project, Workbench& bench, IsCancelled isCancelled)
      : project_(project), checker_(*project.plan.scoring.value().checker), bench_(bench),
        isCancelled_(std::move(isCancelled)) {}

  /// A refusal says what the user should change.
  Result<Examined> examine(const Json& standIn);
  /// After that: the first test that passes the right solution and fails this one, if any does.
  Result<std::string> testThatCatches(const check::WrongSolution& wrong, const Examined& examined);

private:
  struct Attempt {
    story::Results results;
    std::vector<Asked> calls;
  };

  Result<Attempt> tryWith(const Answering::Solution& solution, std::size_t spelling);
  Result<Attempt> tryRight(std::size_t spelling);
  Result<void> dropThoseThatSometimesPass(Examined& examined, bool anyFailed);

  const ChallengedProject& project_;
  const check::Checker& checker_;
  Workbench& bench_;
  IsCancelled isCancelled_;
};

/// Gives each test that fails or disagrees its input, with the kata's answer and that of the code
/// in the shell.
void addOutcomes(story::Results& results, const Examined& examined, const Plan& plan,
                 const Shell& shell);

} // namespace katascope::running
