#include "app/running/challenge/Challenging.h"

#include "app/running/challenge/Examination.h"
#include "app/running/challenge/Survival.h"
#include "core/challenge/Proofs.h"
#include "core/kata/Text.h"

namespace katascope::running {

namespace {

Result<void> addMistakes(challenge::Challenge& challenge, const ChallengedProject& project,
                         const Json& standIn, const IsCancelled& isCancelled,
                         const ChallengeGrew& grew) {
  if (!project.plan.scoring) {
    return {};
  }
  Workbench bench(project.origin);
  Examination examination(project, bench, isCancelled);
  const auto examined =
      standIn.is_null()
          ? refuse("The known mistakes are tried only in a project that began as a starter.")
          : examination.examine(standIn);
  if (!examined) {
    challenge.note = examined.error().message;
    return isCancelled() ? readingCancelled() : Result<void>();
  }
  challenge.disagreeing = examined->disagreeing;
  const check::Checker& checker = *project.plan.scoring->checker;
  const std::vector<std::string> cases = challenge::casesForTests(checker);
  const std::vector<check::WrongSolution> all = checker.wrongSolutions();
  double done = 0;
  for (const check::WrongSolution& wrong : all) {
    if (const auto proof = challenge::proofAgainst(wrong, cases, checker)) {
      const auto test =
          isCancelled() ? readingCancelled() : examination.testThatCatches(wrong, *examined);
      if (!test) {
        return Failure(test.error());
      }
      challenge.mistakes.push_back({wrong.name, *test, *proof});
    }
    grew(++done / static_cast<double>(all.size()));
  }
  return {};
}

} // namespace

Result<challenge::Challenge> runChallenge(const ChallengedProject& project, const Json& standIn,
                                          const IsCancelled& isCancelled,
                                          const ChallengeProgress& progress) {
  const double first = project.plan.scoring ? 0.25 : 0;
  challenge::Challenge challenge;
  return addMistakes(challenge, project, standIn, isCancelled,
                     [&](double share) { progress(challenge, first * share); })
      .and_then([&] {
        return addSurvivors(challenge, project, isCancelled, [&](double share) {
          progress(challenge, first + (1 - first) * share);
        });
      })
      .and_then([&]() -> Result<challenge::Challenge> {
        challenge.note = trim(challenge.note);
        if (isCancelled()) {
          return readingCancelled();
        }
        return challenge.mistakes.empty() && challenge.changesTried == 0
                   ? refuse("There is nothing to challenge yet. " + challenge.note)
                   : Result<challenge::Challenge>(challenge);
      });
}

} // namespace katascope::running
