#include "app/running/Trial.h"

#include "app/running/Reports.h"
#include "app/running/runners/Verdict.h"
#include "core/kata/Text.h"
#include "core/story/StoryFile.h"

namespace katascope::running {
namespace {

Result<CommandRun> runLine(const Shell& shell, const std::string& line, double seconds) {
  Process process(shell.requestFor(line, seconds));
  return process.start().and_then([&]() -> Result<CommandRun> {
    check::Run run = process.finish();
    if (run.ending == check::Ending::Stopped) {
      return readingCancelled();
    }
    run.output = shell.readable(run.output);
    run.errors = shell.readable(run.errors);
    return CommandRun{line, std::move(run), shell.readable(process.takeTranscript()), seconds};
  });
}

Result<story::Results> runTests(const story::Commands& commands, const Shell& shell,
                                const QStringList& ownFiles) {
  if (commands.test.empty()) {
    return {};
  }
  const auto reports =
      commands.report.empty() ? std::nullopt : std::optional(Reports(shell, commands.report));
  return runLine(shell, commands.test, commands.seconds()).map([&](const CommandRun& run) {
    return verdictOnTests(run, reports ? std::optional(reports->readNew()) : std::nullopt,
                          Places(shell.folder, ownFiles));
  });
}

} // namespace

Result<void> checkPlan(const Plan& plan) {
  const story::Commands& commands = plan.commands;
  if (!commands.report.empty() && commands.test.empty()) {
    return refuse("A report needs a test command to write it.");
  }
  if (!commands.report.empty() && !story::canNameFile(commands.report)) {
    return refuse("Give the report's place inside the project, such as build/reports/*.xml.");
  }
  if (commands.solve.empty() == plan.scoring.has_value()) {
    return refuse("A score needs both a kata, or a file of cases, and a command that solves it.");
  }
  return plan.scoring ? checkScoring(commands, *plan.scoring) : Result<void>();
}

Result<void> runBuild(const story::Commands& commands, Shell shell) {
  if (commands.build.empty()) {
    return {};
  }
  const QString options = QStringLiteral("JDK_JAVAC_OPTIONS");
  shell.environment.insert(options,
                           (shell.environment.value(options) + QStringLiteral(" -g")).trimmed());
  return runLine(shell, commands.build, commands.seconds())
      .map(verdictOnBuild)
      .and_then([](const std::optional<story::Results>& broken) -> Result<void> {
        if (broken) {
          return refuse("The code does not build. " + broken->cause + '\n' +
                        printable(broken->output, 1500));
        }
        return {};
      });
}

Result<story::Results> runPlan(const Plan& plan, const Shell& shell, const QStringList& ownFiles,
                               const Tested& tested) {
  const story::Commands& commands = plan.commands;
  const auto broken = commands.build.empty()
                          ? std::nullopt
                          : runLine(shell, commands.build, commands.seconds()).map(verdictOnBuild);
  auto results = broken.and_then([&](const std::optional<story::Results>& failure) {
    return failure ? *failure : runTests(commands, shell, ownFiles);
  });
  if (!results || results->phase == story::Phase::Broken || commands.solve.empty()) {
    return results;
  }
  return (tested ? tested(*results) : Result<void>())
      .and_then([&] { return addScore(*results, shell, commands, plan.scoring.value()); })
      .and_then([&] { return std::move(results); });
}

} // namespace katascope::running
