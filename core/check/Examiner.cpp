#include "core/check/Examiner.h"

#include <algorithm>

namespace katascope::check {

std::optional<Judgement> Examiner::ask(Inputs inputs, Patience patience) {
  if (stopped_) {
    return std::nullopt;
  }
  const double seconds = secondsFor(patience);
  const Result<Run> run = runner_(linesOf(inputs), seconds);
  if (!run) {
    startError_ = run.error();
  }
  stopped_ = !run || run->ending == Ending::Stopped;
  if (stopped_) {
    return std::nullopt;
  }
  ++runs_;
  hangs_ += run->ending == Ending::TimedOut ? 1 : 0;

  Judgement judgement = judge(checker_, inputs, *run, seconds);
  if (!judgement.fault) {
    slowest_ = std::max(slowest_.value_or(0), run->seconds);
    remember(judgement.findings);
  } else if (inputs.size() == 1) {
    remember({&*judgement.fault, 1});
  }
  return judgement;
}

const Finding* Examiner::answerTo(const std::string& input) const {
  const auto found = firstAnswers_.find(input);
  return found == firstAnswers_.end() ? nullptr : &findings_[found->second];
}

void Examiner::remember(std::span<const Finding> findings) {
  for (const Finding& finding : findings) {
    if (!finding.isFault()) {
      firstAnswers_.emplace(finding.comparison.input, findings_.size());
    }
    findings_.push_back(finding);
  }
}

Examiner::Culprit Examiner::isolate(Inputs inputs, const Judgement& faulty) {
  Culprit culprit = narrow(inputs, faulty);
  // With more lines than inputs before the culprit, some are not answers, and none is trusted.
  if (culprit.finding.caseCount == 1 && faulty.findings.size() <= culprit.index) {
    remember(faulty.findings);
  }
  return culprit;
}

Examiner::Culprit Examiner::narrow(Inputs inputs, const Judgement& faulty) {
  const Culprit whole{faulty.fault.value(), inputs.size() - 1};
  const Verdict verdict = whole.finding.verdict;
  Culprit fewest = whole;
  const auto fails = [&](std::size_t first, std::size_t count) {
    const auto judgement = ask(inputs.subspan(first, count), patienceFor(verdict));
    const bool failed = judgement && judgement->fault;
    if (failed) {
      fewest = {*judgement->fault, first + count - 1};
    }
    return failed;
  };
  const std::size_t answered = faulty.findings.size();
  if (inputs.size() == 1 || (answered < inputs.size() && fails(answered, 1))) {
    return fewest;
  }

  // Output that was still in a buffer is lost, so the count of lines can mislead: halve instead.
  std::size_t first = 0;
  for (std::size_t count = inputs.size(); count > 1;) {
    const std::size_t half = (count + 1) / 2;
    const bool inFirstHalf = fails(first, half);
    first += inFirstHalf ? 0 : half;
    count = inFirstHalf ? half : count - half;
  }
  if (fewest.finding.caseCount > 1) {
    fails(first, 1);
  }
  // Many inputs that miss a brief limit show only that the program is slow.
  return verdict == Verdict::Hung && fewest.finding.caseCount > 1 ? whole : fewest;
}

double Examiner::secondsFor(Patience patience) const {
  return patience == Patience::Brief && slowest_ ? std::min(timeout_, 1 + 5 * *slowest_) : timeout_;
}

} // namespace katascope::check
