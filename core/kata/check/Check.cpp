#include "core/kata/check/Check.h"

#include "core/kata/check/Hints.h"
#include "core/kata/check/Shrinking.h"

#include <algorithm>
#include <utility>

namespace katascope::check {
namespace {

class CheckInProgress {
public:
  CheckInProgress(const Checker& checker, const Runner& runner, Settings settings,
                  const Observer& observer)
      : checker_(checker), examiner_(checker, runner, settings.timeout), observer_(observer),
        report_(plannedReport(checker, settings.seed)) {
    std::ranges::transform(report_.cases, std::back_inserter(inputs_), &CaseResult::input);
  }

  Result<Report> run() {
    publish(Report::Phase::Running);
    runCases();
    if (report_.counterexample && !examiner_.isStopped()) {
      publish(Report::Phase::Shrinking);
      explain(*report_.counterexample);
    }
    if (examiner_.startError()) {
      return Failure(*examiner_.startError());
    }
    publish(examiner_.isStopped() ? Report::Phase::Stopped : Report::Phase::Done);
    return std::move(report_);
  }

private:
  void publish(Report::Phase phase) {
    report_.phase = phase;
    report_.runs = examiner_.runs();
    if (observer_) {
      observer_(report_);
    }
  }

  /// The whole run stands as the counterexample while the case at fault is looked for.
  void publishSearchFor(const Finding& fault) {
    const std::optional<Finding> before = std::exchange(report_.counterexample, fault);
    publish(Report::Phase::Shrinking);
    report_.counterexample = before;
  }

  void runCases() {
    for (std::size_t next = 0; next < inputs_.size() && !report_.fault;) {
      // The first case goes alone, so a program that cannot answer at all is found in one run.
      const std::size_t count =
          next == 0 ? 1 : std::min(checker_.casesPerRun(), inputs_.size() - next);
      const Inputs batch = Inputs(inputs_).subspan(next, count);
      const auto judgement = examiner_.ask(batch);
      if (!judgement) {
        return;
      }
      if (judgement->fault) {
        publishSearchFor(*judgement->fault);
        const auto [finding, index] = examiner_.isolate(batch, *judgement);
        report_.fault = finding;
        record(next + index, finding);
      }
      for (const Finding& finding : judgement->findings) {
        record(next++, finding);
      }
      publish(Report::Phase::Running);
    }
  }

  void record(std::size_t index, const Finding& finding) {
    report_.cases[index].finding = finding;
    if (finding.passed()) {
      return;
    }
    if (!report_.counterexample ||
        (finding.caseCount == 1 &&
         checker_.weightOf(inputs_[index]) < checker_.weightOf(inputs_[smallest_]))) {
      report_.counterexample = finding;
      smallest_ = index;
    }
  }

  /// What the command does with this case alone, if it was answered among others.
  Finding alone(const Finding& finding) {
    if (finding.isFault() || checker_.casesPerRun() == 1) {
      return finding;
    }
    const auto judgement = examiner_.ask({&finding.comparison.input, 1});
    return judgement && !judgement->fault ? judgement->findings.front() : finding;
  }

  void explain(Finding& failure) {
    if (const Finding again = alone(failure); again.passed()) {
      report_.hint = "It answers this rightly when it comes alone. Either something is left over "
                     "from earlier lines, or its answers vary.";
      return;
    }
    if (failure.caseCount == 1) {
      if (Finding smaller = alone(shrink(examiner_, failure)); !smaller.passed()) {
        failure = std::move(smaller);
      }
    }
    if (!examiner_.isStopped()) {
      report_.hint = hintFor(checker_, failure, examiner_.answers());
    }
  }

  const Checker& checker_;
  Examiner examiner_;
  const Observer& observer_;
  std::vector<std::string> inputs_;
  Report report_;
  std::size_t smallest_ = 0;
};

} // namespace

Report plannedReport(const Checker& checker, std::uint64_t seed) {
  Report report{.seed = seed};
  for (const CaseGroup& group : checker.cases(seed)) {
    report.groups.push_back({group.title, report.cases.size(), group.inputs.size()});
    for (const std::string& input : group.inputs) {
      report.cases.push_back({input});
    }
  }
  return report;
}

Result<Report> runCheck(const Checker& checker, const Runner& runner, Settings settings,
                        const Observer& observer) {
  return CheckInProgress(checker, runner, settings, observer).run();
}

Report checkOutput(const Checker& checker, const std::string& input, std::string output) {
  const Judgement judgement = judge(checker, {&input, 1}, {.output = std::move(output)}, 0);
  const Finding& finding = judgement.fault ? *judgement.fault : judgement.findings.front();
  Report report{.phase = Report::Phase::Done, .cases = {{input, finding}}};
  if (!finding.passed()) {
    report.counterexample = finding;
    report.hint = hintFor(checker, finding, {&finding.comparison, 1});
  }
  return report;
}

} // namespace katascope::check
