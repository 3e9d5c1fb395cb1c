#include "app/cli/Arguments.h"
#include "app/cli/StandardStreams.h"
#include "app/cli/Verb.h"
#include "app/katas/Kata.h"
#include "app/models/check/CheckInfo.h"
#include "app/models/check/CommandRunner.h"
#include "core/check/Check.h"

#include <algorithm>
#include <limits>

namespace katascope {
namespace {

auto katasWithChecks() {
  return allKatas() |
         std::views::filter([](const Kata& kata) { return kata.info.check != nullptr; });
}

/// The check's options, then the kata's own, which are accepted even where they change nothing.
std::vector<OptionSpec> checkOptionsOf(const KataInfo& kata) {
  std::vector<OptionSpec> specs = kata.check().options;
  for (const OptionSpec& own : kata.options) {
    const auto same = std::ranges::find(specs, own.key, &OptionSpec::key);
    if (same == specs.end()) {
      specs.push_back(own);
      continue;
    }
    for (const OptionSpec::Choice& choice : own.choices) {
      if (std::ranges::count(same->choices, choice.value, &OptionSpec::Choice::value) == 0) {
        same->choices.push_back(choice);
      }
    }
  }
  return specs;
}

Result<CheckPlan> planFrom(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (arguments.wordsBeforeDashes().value_or(words.size()) == 0) {
    return refuse("Name a kata: " + listKatas() + ".");
  }
  const auto kata = findKata(QString::fromStdString(words.front()));
  if (!kata) {
    return Failure(kata.error());
  }
  if ((*kata)->info.check == nullptr) {
    return refuse(quote(words.front()) + " has no check.");
  }
  if (arguments.wordsBeforeDashes() != 1 || words.size() == 1) {
    return refuse("Put -- and then your command after the kata, as in: katascope check " +
                  (*kata)->info.id.toStdString() + " -- python3 solution.py");
  }
  Options given;
  for (const Kata& any : katasWithChecks()) {
    given.merge(arguments.options(checkOptionsOf(any.info)));
  }
  return completeOptions(checkOptionsOf((*kata)->info), given).and_then((*kata)->info.check().plan);
}

Result<check::Settings> checkSettingsFrom(const Arguments& arguments,
                                          const check::Checker& checker) {
  using check::Settings;
  const auto timeout =
      arguments.number("timeout", Settings::shortestTimeout, Settings::longestTimeout);
  const auto seed = arguments.integer("seed", 0, std::numeric_limits<std::int64_t>::max());
  if (!timeout || !seed) {
    return Failure(timeout ? seed.error() : timeout.error());
  }
  return skippedGroups(checker, arguments.values("only"), arguments.values("skip"))
      .map([&](const check::GroupTitles& skipped) {
        return Settings{timeout->value_or(Settings().timeout),
                        static_cast<std::uint64_t>(seed->value_or(Settings().seed)), skipped};
      });
}

Result<ExitCode> runCheckVerb(const Arguments& arguments, StandardStreams& streams) {
  const auto plan = planFrom(arguments);
  const auto settings = plan.and_then(
      [&](const CheckPlan& planned) { return checkSettingsFrom(arguments, *planned.checker); });
  if (!settings) {
    return Failure(settings.error());
  }
  const auto showProgress = [&](const check::Report& report) {
    const check::CaseCount count = report.count();
    streams.progress(report.phase == check::Report::Phase::Shrinking ? "Shrinking" : "Checking",
                     static_cast<double>(count.done()) / static_cast<double>(count.wanted()));
  };
  const Command command{{arguments.words().begin() + 1, arguments.words().end()}};
  return checkCommand(command, *plan->checker, *settings, showProgress, [] { return false; })
      .map([&](const check::Report& report) {
        streams.write(arguments.has("json") ? jsonOf(report) : textOf(report));
        return report.passed() ? ExitCode::Done : ExitCode::CheckFailed;
      });
}

} // namespace

Verb checkVerb() {
  Verb verb{.name = "check",
            .forms = {"KATA [--json] -- COMMAND..."},
            .summary = "test someone's solution",
            .flags = {{"json", "", "print the result as one JSON object"},
                      {"timeout", "S", "seconds that each run may take (10)"},
                      {"seed", "S", "picks the random cases (1)"},
                      {"only", "GROUP", "run just this group of cases; may be repeated"},
                      {"skip", "GROUP", "leave out this group of cases; may be repeated"}},
            .needs = Verb::Needs::EventLoop,
            .run = runCheckVerb};
  for (const Kata& kata : katasWithChecks()) {
    const CheckInfo& info = kata.info.check();
    const std::string id = kata.info.id.toStdString();
    for (const OptionSpec& option : checkOptionsOf(kata.info)) {
      const auto own = std::ranges::find(info.options, option.key, &OptionSpec::key);
      const bool counts = own != info.options.end();
      verb.flags.push_back({option.key, listValues(counts ? *own : option, "|"),
                            id + ": " + (counts ? option.label : "no effect on a check")});
    }
    const CheckPlan plan = completeOptions(info.options, {}).and_then(info.plan).value();
    verb.notes += "\nFor " + id + ", COMMAND\n  gets:   " + plan.gets.toStdString() +
                  "\n  prints: " + plan.prints.toStdString() + '\n';
  }
  return verb;
}

} // namespace katascope
