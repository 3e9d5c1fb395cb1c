#include "app/cli/CheckArguments.h"
#include "app/cli/StandardStreams.h"
#include "app/files/Files.h"
#include "app/running/CasesFile.h"
#include "app/running/CommandRunner.h"

namespace katascope {
namespace {

Result<CheckArguments> checkOfCases(const Arguments& arguments, const std::string& path) {
  if (arguments.wordsBeforeDashes() != 0 || arguments.words().empty()) {
    return refuse("With --cases, name no kata. Put -- and then your command, as in: katascope "
                  "check --cases bowling.json -- python3 bowling.py");
  }
  return pathFromArgument(path).and_then(readCasesFile).and_then([&](const CasesFile& file) {
    return CheckArguments::settingsFor(arguments, *file.checker)
        .map([&](const check::Settings& settings) {
          return CheckArguments{nullptr, {file.checker}, settings};
        });
  });
}

Result<CheckArguments> checkFrom(const Arguments& arguments) {
  if (const auto cases = arguments.value("cases")) {
    return checkOfCases(arguments, *cases);
  }
  const std::vector<std::string>& words = arguments.words();
  if (arguments.wordsBeforeDashes().value_or(words.size()) == 0) {
    return refuse("Name a kata: " + listKatas() + "; or give --cases FILE.");
  }
  auto given = CheckArguments::from(arguments, words.front());
  if (given && (arguments.wordsBeforeDashes() != 1 || words.size() == 1)) {
    return refuse("Put -- and then your command after the kata, as in: katascope check " +
                  given->kata->info.id.toStdString() + " -- python3 solution.py");
  }
  return given;
}

Result<ExitCode> runCheckVerb(const Arguments& arguments, StandardStreams& streams) {
  const auto given = checkFrom(arguments);
  if (!given) {
    return Failure(given.error());
  }
  const auto showProgress = [&](const check::Report& report) {
    const check::CaseCount count = report.count();
    streams.progress(report.phase == check::Report::Phase::Shrinking ? "Shrinking" : "Checking",
                     static_cast<double>(count.done()) / static_cast<double>(count.wanted()));
  };
  const Command command{
      {arguments.words().begin() + (given->kata != nullptr ? 1 : 0), arguments.words().end()}};
  return runCheckOn(command, *given->plan.checker, given->settings, showProgress,
                    [] { return false; })
      .map([&](const check::Report& report) {
        streams.write(arguments.has("json") ? jsonOf(report) : textOf(report));
        return report.passed() ? ExitCode::Done : ExitCode::CheckFailed;
      });
}

} // namespace

Verb checkVerb() {
  Verb verb{.name = "check",
            .forms = {"KATA [--json] -- COMMAND...", "--cases FILE [--json] -- COMMAND..."},
            .summary = "test someone's solution",
            .flags = {{"json", "", "print the result as one JSON object"},
                      {"cases", "FILE", "in place of a kata: a JSON list of input and expected"},
                      {"timeout", "S", "seconds that each run may take (10)"}},
            .needs = Verb::Needs::EventLoop,
            .run = runCheckVerb};
  std::ranges::move(CheckArguments::flags(), std::back_inserter(verb.flags));
  for (const Kata& kata : allKatas()) {
    if (kata.info.check != nullptr) {
      const CheckInfo& info = kata.info.check();
      const CheckPlan plan = completeOptions(info.options, {}).and_then(info.plan).value();
      verb.notes += "\nFor " + kata.info.id.toStdString() +
                    ", COMMAND\n  gets:   " + plan.gets.toStdString() +
                    "\n  prints: " + plan.prints.toStdString() + '\n';
    }
  }
  return verb;
}

} // namespace katascope
