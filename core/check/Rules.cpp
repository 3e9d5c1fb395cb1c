#include "core/check/Rules.h"

#include <algorithm>

namespace katascope::check {

std::vector<int> percentByRule(const Checker& checker, const Report& report) {
  std::vector<int> percents(checker.rules().size(), 100);
  if (percents.empty()) {
    return percents;
  }
  std::map<std::pair<int, int>, CaseCount> sides;
  for (const CaseResult& result : report.cases) {
    const auto [rule, side] = checker.ruleOf(result.input);
    ++sides[{rule, side}].cases;
    sides[{rule, side}].passes += result.passed() ? 1 : 0;
  }
  for (const auto& [place, count] : sides) {
    int& percent = percents.at(place.first);
    percent = std::min(percent, static_cast<int>(100 * count.passes / count.cases));
  }
  // Shrinking may have found a failure that is none of the cases.
  for (const Finding* failure : {report.wrongAnswer(), report.fault()}) {
    if (failure != nullptr && failure->caseCount == 1) {
      int& percent = percents.at(checker.ruleOf(failure->comparison.input).rule);
      percent = std::min(percent, 99);
    }
  }
  return percents;
}

} // namespace katascope::check
