#include "core/check/Shrinking.h"

#include <algorithm>

namespace katascope::check {
namespace {

constexpr int mostShrinkingRuns = 30;
constexpr int mostShrinkingHangs = 3;

class Shrinker {
public:
  explicit Shrinker(Examiner& examiner)
      : examiner_(examiner), checker_(examiner.checker()),
        lastRun_(examiner.runs() + mostShrinkingRuns),
        lastHang_(examiner.hangs() + mostShrinkingHangs) {}

  std::optional<Finding> lighterThan(const Finding& failure) {
    const std::vector<std::string> candidates = candidatesFor(failure.comparison.input);
    for (Inputs rest = candidates; !rest.empty() && mayGoOn();) {
      const Inputs batch = rest.first(std::min(rest.size(), checker_.casesPerRun()));
      rest = rest.subspan(batch.size());
      if (auto found = firstFailure(batch, failure.verdict)) {
        return found;
      }
    }
    return std::nullopt;
  }

private:
  bool mayGoOn() const {
    return !examiner_.isStopped() && examiner_.runs() < lastRun_ && examiner_.hangs() < lastHang_;
  }

  /// The lightest first.
  std::vector<std::string> candidatesFor(const std::string& input) const {
    std::vector<std::string> candidates = lighterNeighbours(input, checker_);
    std::erase_if(candidates, [this](const std::string& candidate) {
      const Finding* known = examiner_.answerTo(candidate);
      return known != nullptr && known->passed();
    });
    return candidates;
  }

  std::optional<Finding> firstFailure(Inputs batch, Verdict verdict) {
    const auto judgement = examiner_.ask(batch, Examiner::patienceFor(verdict));
    if (!judgement) {
      return std::nullopt;
    }
    if (judgement->fault && judgement->fault->verdict != verdict) {
      return std::nullopt;
    }
    if (judgement->fault) {
      const Finding culprit = examiner_.isolate(batch, *judgement).finding;
      return culprit.caseCount == 1 ? std::optional(culprit) : std::nullopt;
    }
    const auto found = std::ranges::find(judgement->findings, verdict, &Finding::verdict);
    return found == judgement->findings.end() ? std::nullopt : std::optional(*found);
  }

  Examiner& examiner_;
  const Checker& checker_;
  int lastRun_;
  int lastHang_;
};

} // namespace

Finding shrink(Examiner& examiner, Finding failure) {
  Shrinker shrinker(examiner);
  while (auto lighter = shrinker.lighterThan(failure)) {
    failure = std::move(*lighter);
  }
  return failure;
}

std::vector<std::string> simplestFirst(std::vector<std::string> inputs, const Checker& checker) {
  std::vector<std::pair<Weight, std::string>> weighed;
  weighed.reserve(inputs.size());
  for (std::string& input : inputs) {
    weighed.emplace_back(checker.weightOf(input), std::move(input));
  }
  std::ranges::sort(weighed);
  std::ranges::transform(weighed, inputs.begin(), [](auto& one) { return std::move(one.second); });
  return inputs;
}

std::vector<std::string> lighterNeighbours(const std::string& input, const Checker& checker) {
  const Weight limit = checker.weightOf(input);
  std::vector<std::string> lighter = checker.neighboursOf(input);
  std::erase_if(lighter, [&](const std::string& one) { return checker.weightOf(one) >= limit; });
  lighter = simplestFirst(std::move(lighter), checker);
  lighter.erase(std::ranges::unique(lighter).begin(), lighter.end());
  return lighter;
}

} // namespace katascope::check
