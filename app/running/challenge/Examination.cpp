#include "app/running/challenge/Examination.h"

#include "app/running/challenge/StandIn.h"
#include "core/challenge/Proofs.h"
#include "core/kata/Comparison.h"

#include <ranges>

namespace katascope::running {
namespace {

using story::TestResult;

std::set<std::string> passingIn(const story::Results& results) {
  std::set<std::string> names;
  for (const TestResult& test : results.tests | std::views::filter(&TestResult::passed)) {
    names.insert(test.name);
  }
  return names;
}

} // namespace

Result<Examination::Attempt> Examination::tryWith(const Answering::Solution& solution,
                                                  std::size_t spelling) {
  const QString folder = bench_.scratchPath() + QStringLiteral("/ask");
  Answering answering(folder, checker_, [&](const std::string& input) {
    const std::optional<std::string> answer = solution(input);
    return answer ? std::optional(checker_.spellingsOf(*answer).at(spelling)) : std::nullopt;
  });
  Shell shell = bench_.shell(isCancelled_);
  shell.environment.insert(QStringLiteral("KATASCOPE_ASK"), folder);
  return runTestsOf(project_, shell, project_.plan.commands.seconds())
      .map([&](story::Results results) {
        return Attempt{std::move(results), answering.finish()};
      });
}

Result<Examination::Attempt> Examination::tryRight(std::size_t spelling) {
  return tryWith([this](const std::string& input) { return checker_.compare(input, {}).expected; },
                 spelling);
}

Result<Examined> Examination::examine(const Json& standIn) {
  const auto built = filesWithStandIn(standIn, project_.files).and_then([&](const auto& changed) {
    return bench_.build(project_, changed, isCancelled_);
  });
  const auto first = built.and_then([&](bool builds) {
    return builds ? tryRight(0)
                  : refuse("Your tests do not build against another solution. Keep the kata's "
                           "function as the "
                           "starter had it: " +
                           standIn.value("signature", ""));
  });
  if (!first || first->results.phase == story::Phase::Broken) {
    return first
               ? refuse("Your tests cannot run against the right solution. " + first->results.cause)
               : Failure(first.error());
  }
  Examined examined{.inputs = inputsByTest(first->calls, first->results.tests, project_.files),
                    .passing = {passingIn(first->results)}};
  for (const Asked& call : first->calls) {
    if (call.input) {
      examined.allInputs.insert(*call.input);
    }
  }
  for (const TestResult& test : first->results.tests) {
    const auto asked = examined.inputs.find(test.name);
    if (!test.passed && asked != examined.inputs.end() &&
        std::ranges::all_of(asked->second, &std::optional<std::string>::has_value) &&
        !failsOnOwnCode(test, project_.files, standIn["file"], standIn.value("signature", ""))) {
      const std::string& input = asked->second.back().value();
      examined.disagreeing.push_back({test.name, input, checker_.compare(input, {}).expected});
    }
  }
  return dropThoseThatSometimesPass(examined, !passes(first->results.phase)).map([&] {
    return examined;
  });
}

// A test may want another spelling, or may fail by chance.
Result<void> Examination::dropThoseThatSometimesPass(Examined& examined, bool anyFailed) {
  constexpr std::size_t fewestRepeats = 2;
  constexpr std::size_t mostRepeats = 12;
  constexpr int patience = 2000;
  const std::size_t spellings = checker_.spellingsOf("").size();
  QElapsedTimer clock;
  clock.start();
  const auto needsRun = [&](std::size_t run) {
    if (run < spellings) {
      return anyFailed;
    }
    return !examined.disagreeing.empty() && run < spellings + mostRepeats &&
           (run < spellings + fewestRepeats || !clock.hasExpired(patience));
  };
  for (std::size_t run = 1; needsRun(run); ++run) {
    const auto again = tryRight(run % spellings);
    if (!again) {
      return Failure(again.error());
    }
    const std::set<std::string> passing = passingIn(again->results);
    std::erase_if(examined.disagreeing,
                  [&](const challenge::Disagreement& one) { return passing.contains(one.test); });
    for (const Asked& call : again->calls | std::views::filter([](const Asked& one) {
                               return one.input.has_value();
                             })) {
      examined.allInputs.insert(call.input.value());
    }
    if (run < spellings) {
      examined.passing.push_back(passing);
    }
  }
  return {};
}

Result<std::string> Examination::testThatCatches(const check::WrongSolution& wrong,
                                                 const Examined& examined) {
  const auto differs = [&](const std::string& input) {
    return challenge::differenceOn(input, wrong, checker_).has_value();
  };
  if (std::ranges::none_of(examined.allInputs, differs)) {
    return "";
  }
  for (std::size_t spelling = 0; spelling < examined.passing.size(); ++spelling) {
    const auto attempt =
        examined.passing[spelling].empty() ? Attempt() : tryWith(wrong.answer, spelling);
    if (!attempt) {
      return Failure(attempt.error());
    }
    // One that fails by chance has not asked anything that this solution gets wrong.
    const InputsByTest inputs =
        inputsByTest(attempt->calls, attempt->results.tests, project_.files);
    for (const TestResult& test : attempt->results.tests) {
      const auto asked = inputs.find(test.name);
      if (!test.passed && examined.passing[spelling].contains(test.name) &&
          (asked == inputs.end() ? inputs.empty() || !examined.inputs.contains(test.name)
                                 : std::ranges::any_of(asked->second, [&](const auto& input) {
                                     return input && differs(*input);
                                   }))) {
        return test.name;
      }
    }
  }
  return "";
}

void addOutcomes(story::Results& results, const Examined& examined, const Plan& plan,
                 const Shell& shell) {
  constexpr std::size_t longestInput = 4000;
  const Scoring& scoring = plan.scoring.value();
  int testsLeft = 8;
  for (TestResult& test : results.tests) {
    const auto asked = examined.inputs.find(test.name);
    std::vector<std::string> inputs;
    for (const auto& input :
         asked == examined.inputs.end() ? InputsByTest::mapped_type() : asked->second) {
      if (input && input->size() < longestInput && inputs.size() < 30) {
        inputs.push_back(*input);
      }
    }
    const auto disagrees =
        std::ranges::find(examined.disagreeing, test.name, &challenge::Disagreement::test);
    const bool isAccused = disagrees != examined.disagreeing.end();
    if (isAccused && disagrees->input.size() < longestInput) {
      inputs = {disagrees->input};
    }
    if ((test.passed && !isAccused) || inputs.empty() || testsLeft-- <= 0) {
      continue;
    }
    const auto wrong =
        firstWrongAnswer(shell, plan.commands, *scoring.checker, inputs, scoring.settings.timeout);
    Comparison shown = wrong ? wrong->comparison : scoring.checker->compare(inputs.back(), {});
    if (!wrong) {
      shown.actual = shown.expected;
    } else {
      shown.actual =
          wrong->isFault() ? noAnswer : shell.readable(shown.actual.substr(0, 4 * longestInput));
    }
    test.outcome = {shown};
  }
}

} // namespace katascope::running
