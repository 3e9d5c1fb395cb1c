#include "core/check/CaseRuns.h"

#include <algorithm>
#include <deque>

namespace katascope::check {
namespace {

/// For finding the case at fault in a run of many, and for running the others again.
constexpr int spareRuns = 60;
/// A program that has failed so often without one answer will not give any.
constexpr int mostFaultsWithoutAnswer = 5;
/// After so many whole timeouts only smaller cases are run, and after twice as many none.
constexpr int mostTimeouts = 2;

/// Places in a report's cases.
using Batch = std::vector<std::size_t>;

bool isSmaller(const Checker& checker, const Finding& one, const Finding& other) {
  return one.caseCount == 1 &&
         (other.caseCount > 1 ||
          checker.weightOf(one.comparison.input) < checker.weightOf(other.comparison.input));
}

class CaseRuns {
public:
  CaseRuns(Examiner& examiner, Report& report, const Settings& settings,
           const std::function<void(Report::Phase)>& publish)
      : examiner_(examiner), checker_(examiner.checker()), report_(report), publish_(publish),
        isServed_(settings.isServed) {
    for (std::size_t index = 0; index < report.cases.size(); ++index) {
      if (report.cases[index].skipped) {
        continue;
      }
      if (isServed_ || pending_.empty() || pending_.back().size() == checker_.casesPerRun()) {
        pending_.emplace_back();
      }
      pending_.back().push_back(index);
    }
  }

  void runAll() {
    while (!pending_.empty() && !examiner_.isStopped() &&
           (isServed_ || examiner_.hasAnswered() || examiner_.runs() < mostFaultsWithoutAnswer)) {
      if (const Batch batch = takeNext(); isWorthWaitingFor(batch)) {
        run(batch);
        publish_(Report::Phase::Running);
      }
    }
  }

private:
  // Cases go alone until one is answered, so a program that cannot answer needs no search.
  Batch takeNext() {
    Batch batch = std::move(pending_.front());
    pending_.pop_front();
    if (!examiner_.hasAnswered() && batch.size() > 1) {
      pending_.emplace_front(batch.begin() + 1, batch.end());
      batch.resize(1);
    }
    return batch;
  }

  bool isWorthWaitingFor(const Batch& batch) const {
    if (timeouts_ < mostTimeouts) {
      return true;
    }
    const Finding next{.comparison = {report_.cases[batch.front()].input},
                       .caseCount = batch.size()};
    return timeouts_ < 2 * mostTimeouts && isSmaller(checker_, next, *report_.fault());
  }

  void run(const Batch& batch) {
    std::vector<std::string> inputs(batch.size());
    std::ranges::transform(batch, inputs.begin(),
                           [this](std::size_t index) { return report_.cases[index].input; });
    const auto judgement = examiner_.ask(inputs);
    if (!judgement) {
      return;
    }
    if (!judgement->fault) {
      for (std::size_t i = 0; i < batch.size(); ++i) {
        record(batch[i], judgement->findings[i]);
      }
      return;
    }
    timeouts_ += judgement->fault->verdict == Verdict::Hung ? 1 : 0;
    if (batch.size() == 1) {
      record(batch.front(), *judgement->fault);
    } else if (spare_ > 0) {
      goPastFault(batch, inputs, *judgement);
    }
  }

  void goPastFault(const Batch& batch, Inputs inputs, const Judgement& faulty) {
    // The whole run stands as the counterexample while the first case at fault is looked for.
    if (!report_.counterexample) {
      report_.counterexample = faulty.fault;
      publish_(Report::Phase::Shrinking);
      report_.counterexample.reset();
    }
    const int runsBefore = examiner_.runs();
    const auto [finding, culprit] = examiner_.isolate(inputs, faulty);
    spare_ -= examiner_.runs() - runsBefore + 1;
    record(batch[culprit], finding);
    Batch rest;
    for (std::size_t i = 0; i < batch.size(); ++i) {
      const Finding* answer = examiner_.answerTo(inputs[i]);
      if (i != culprit) {
        answer ? record(batch[i], *answer) : rest.push_back(batch[i]);
      }
    }
    if (finding.caseCount > 1) {
      pending_.clear(); // Any other run of many would fail as well.
    } else if (!rest.empty() && spare_ > 0) {
      pending_.push_back(std::move(rest));
    }
  }

  void record(std::size_t index, const Finding& finding) {
    report_.cases[index].finding = finding;
    if (finding.passed()) {
      return;
    }
    const bool firstKind =
        !report_.counterexample || report_.counterexample->isFault() == finding.isFault();
    std::optional<Finding>& kept = firstKind ? report_.counterexample : report_.otherFailure;
    if (!kept || isSmaller(checker_, finding, *kept)) {
      kept = finding;
      putSmallestFirst(checker_, report_);
    }
  }

  Examiner& examiner_;
  const Checker& checker_;
  Report& report_;
  const std::function<void(Report::Phase)>& publish_;
  bool isServed_;
  std::deque<Batch> pending_;
  int spare_ = spareRuns;
  int timeouts_ = 0;
};

} // namespace

void runCases(Examiner& examiner, Report& report, const Settings& settings,
              const std::function<void(Report::Phase)>& publish) {
  CaseRuns(examiner, report, settings, publish).runAll();
}

void putSmallestFirst(const Checker& checker, Report& report) {
  if (report.otherFailure &&
      isSmaller(checker, *report.otherFailure, report.counterexample.value())) {
    std::swap(report.counterexample, report.otherFailure);
  }
}

} // namespace katascope::check
