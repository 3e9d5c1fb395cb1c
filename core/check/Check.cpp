#include "core/check/Check.h"

#include "core/check/CaseRuns.h"
#include "core/check/Hints.h"
#include "core/check/Shrinking.h"
#include "core/kata/Text.h"

#include <algorithm>

namespace katascope::check {
namespace {

/// What the command does with this case alone, if it was answered among others.
Finding alone(Examiner& examiner, const Finding& finding) {
  if (finding.isFault() || examiner.checker().casesPerRun() == 1) {
    return finding;
  }
  const auto judgement = examiner.ask({&finding.comparison.input, 1});
  return judgement && !judgement->fault ? judgement->findings.front() : finding;
}

/// Whether every smaller case passed, and no larger one: a hang there would be no matter of size.
bool isOnlySlow(const Checker& checker, const Report& report, const Finding& failure) {
  if (failure.verdict != Verdict::Hung || report.count().passes == 0) {
    return false;
  }
  if (failure.caseCount > 1) {
    return report.count().failures == 1;
  }
  const Weight limit = checker.weightOf(failure.comparison.input);
  return std::ranges::all_of(report.cases, [&](const CaseResult& result) {
    return result.skipped || result.passed() == (checker.weightOf(result.input) < limit);
  });
}

void explainSlowness(const Report& report, Finding& hang) {
  hang.words += " Every smaller case passed, so it may be right, but slow.";
  hang.hint.words = "Give it a longer timeout";
  for (const Report::Group& group : report.groups) {
    if (hang.caseCount == 1 && report.count(group).failures == report.count().failures &&
        report.count(group).passes == 0) {
      hang.hint.words += ", or skip the group " + quote(group.title);
    }
  }
  hang.hint.words += '.';
}

void explain(Examiner& examiner, const Report& report, Finding& failure) {
  const Checker& checker = examiner.checker();
  if (isOnlySlow(checker, report, failure)) {
    explainSlowness(report, failure);
  } else if (alone(examiner, failure).passed()) {
    failure.hint = {"It answers this rightly when it comes alone. Either something is left over "
                    "from earlier lines, or its answers vary."};
  } else {
    if (failure.caseCount == 1) {
      if (Finding smaller = alone(examiner, shrink(examiner, failure)); !smaller.passed()) {
        failure = std::move(smaller);
      }
    }
    failure.hint = hintFor(checker, failure, examiner.findings());
  }
  failure.size = failure.caseCount > 1 ? counted(failure.caseCount, "line")
                                       : checker.sizeOf(failure.comparison.input);
}

} // namespace

Result<GroupTitles> skippedGroups(const Checker& checker, const std::vector<std::string>& only,
                                  const std::vector<std::string>& skip) {
  if (only.empty() && skip.empty()) {
    return GroupTitles();
  }
  const auto names = [](const std::vector<std::string>& titles, const std::string& title) {
    return std::ranges::any_of(
        titles, [&](const std::string& one) { return lowered(trim(one)) == lowered(trim(title)); });
  };
  std::vector<std::string> titles;
  std::vector<std::string> quoted;
  GroupTitles skipped;
  for (const CaseGroup& group : checker.cases(Settings().seed)) {
    titles.push_back(group.title);
    quoted.push_back(quote(group.title));
    if (names(skip, group.title) || (!only.empty() && !names(only, group.title))) {
      skipped.insert(group.title);
    }
  }
  for (const std::vector<std::string>* typed : {&only, &skip}) {
    for (const std::string& title : *typed) {
      if (!names(titles, title)) {
        return refuse(quote(title) + " is not a group of cases. The groups are " +
                      join(quoted, ", ") + ".");
      }
    }
  }
  if (skipped.size() == titles.size()) {
    return refuse("That leaves no group of cases to run.");
  }
  return skipped;
}

Report plannedReport(const Checker& checker, const Settings& settings) {
  Report report{.seed = settings.seed};
  for (const CaseGroup& group : checker.cases(settings.seed)) {
    report.groups.push_back({group.title, report.cases.size(), group.inputs.size()});
    for (const std::string& input : group.inputs) {
      report.cases.push_back({.input = input, .skipped = settings.skipped.contains(group.title)});
    }
  }
  return report;
}

Result<Report> runCheck(const Checker& checker, const Runner& runner, const Settings& settings,
                        const Observer& observer) {
  Examiner examiner(checker, runner, settings.timeout);
  Report report = plannedReport(checker, settings);
  const auto publish = [&](Report::Phase phase) {
    report.phase = phase;
    report.runs = examiner.runs();
    if (observer) {
      observer(report);
    }
  };
  publish(Report::Phase::Running);
  runCases(examiner, report, settings, publish);
  for (std::optional<Finding>* failure : {&report.counterexample, &report.otherFailure}) {
    if (*failure && !examiner.isStopped()) {
      publish(Report::Phase::Shrinking);
      explain(examiner, report, **failure);
    }
  }
  if (examiner.startError()) {
    return Failure(*examiner.startError());
  }
  putSmallestFirst(checker, report);
  publish(examiner.isStopped() ? Report::Phase::Stopped : Report::Phase::Done);
  return report;
}

Report checkOutput(const Checker& checker, const std::string& input, std::string output) {
  const Judgement judgement = judge(checker, {&input, 1}, {.output = std::move(output)}, 0);
  Finding finding = judgement.fault ? *judgement.fault : judgement.findings.front();
  if (!finding.passed()) {
    finding.hint = hintFor(checker, finding, {&finding, 1});
  }
  return {.phase = Report::Phase::Done,
          .cases = {{input, finding}},
          .counterexample = finding.passed() ? std::nullopt : std::optional(finding)};
}

} // namespace katascope::check
