#include "app/models/practice/Plans.h"

#include "app/models/check/CheckInfo.h"
#include "app/running/CasesFile.h"

#include <QDir>

namespace katascope::practice {

Result<running::Plan> planOf(const story::Commands& commands, KataFinder findKata,
                             const QString& folder) {
  running::Plan plan{commands};
  if (commands.test.empty()) {
    return refuse("A practice needs a test command.");
  }
  const auto checkerOfKata =
      [&](const KataInfo* kata) -> Result<std::shared_ptr<const check::Checker>> {
    if (kata->check == nullptr) {
      return refuse("This kata has no cases to score.");
    }
    return completeOptions(kata->check().options, commands.options)
        .and_then(kata->check().plan)
        .map([](const CheckPlan& cases) { return cases.checker; });
  };
  if (commands.solve.empty() && !commands.cases.empty()) {
    return refuse(R"("cases" needs a "solve" command that answers them.)");
  }
  if (!commands.solve.empty() && (!commands.kata.empty() || !commands.cases.empty())) {
    const auto checker =
        commands.cases.empty()
            ? findKata(QString::fromStdString(commands.kata)).and_then(checkerOfKata)
            : readCasesFile(QDir(folder).filePath(QString::fromStdString(commands.cases)))
                  .map([](const CasesFile& file) { return file.checker; });
    if (!checker) {
      return Failure(checker.error());
    }
    plan.scoring = {
        *checker, {.timeout = std::min(check::Settings().timeout, commands.seconds())}, true};
  }
  return checkPlan(plan).map([&] { return plan; });
}

} // namespace katascope::practice
