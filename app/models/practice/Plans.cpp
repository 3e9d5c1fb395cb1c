#include "app/models/practice/Plans.h"

#include "app/models/check/CheckInfo.h"

namespace katascope::practice {

Result<running::Plan> planOf(const story::Commands& commands, KataFinder findKata) {
  running::Plan plan{commands};
  if (commands.test.empty()) {
    return refuse("A practice needs a test command.");
  }
  const auto addScoring = [&](const KataInfo* kata) -> Result<void> {
    if (kata->check == nullptr) {
      return refuse("This kata has no cases to score.");
    }
    return completeOptions(kata->check().options, commands.options)
        .and_then(kata->check().plan)
        .map([&](const CheckPlan& cases) {
          plan.scoring = {cases.checker,
                          {.timeout = std::min(check::Settings().timeout, commands.seconds())},
                          true};
        });
  };
  const bool isScored = !commands.solve.empty() && !commands.kata.empty();
  return (isScored ? findKata(QString::fromStdString(commands.kata)).and_then(addScoring)
                   : Result<void>())
      .and_then([&] { return checkPlan(plan); })
      .map([&] { return plan; });
}

} // namespace katascope::practice
