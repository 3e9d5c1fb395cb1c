#include "core/check/Shrinking.h"

#include <algorithm>
#include <set>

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
    const Weight limit = checker_.weightOf(input);
    std::set<std::pair<Weight, std::string>> ordered;
    for (std::string& neighbour : checker_.neighboursOf(input)) {
      const Weight weight = checker_.weightOf(neighbour);
      const Finding* known = examiner_.answerTo(neighbour);
      if (weight < limit && (!known || !known->passed())) {
        ordered.emplace(weight, std::move(neighbour));
      }
    }
    std::vector<std::string> candidates;
    candidates.reserve(ordered.size());
    for (const auto& [weight, candidate] : ordered) {
      candidates.push_back(candidate);
    }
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

} // namespace katascope::check
