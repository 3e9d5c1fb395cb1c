#include "app/cli/CheckArguments.h"

#include <algorithm>
#include <limits>
#include <ranges>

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

} // namespace

Result<CheckArguments> CheckArguments::from(const Arguments& arguments, const std::string& kata) {
  const auto found = findKata(QString::fromStdString(kata));
  if (!found) {
    return Failure(found.error());
  }
  const KataInfo& info = (*found)->info;
  if (info.check == nullptr) {
    return refuse(quote(kata) + " has no check.");
  }
  Options given;
  for (const Kata& any : katasWithChecks()) {
    given.merge(arguments.options(checkOptionsOf(any.info)));
  }
  return completeOptions(checkOptionsOf(info), given)
      .and_then(info.check().plan)
      .and_then([&](const CheckPlan& plan) {
        return checkSettingsFrom(arguments, *plan.checker)
            .map([&](const check::Settings& settings) {
              return CheckArguments{*found, plan, settings, given};
            });
      });
}

Result<check::Settings> CheckArguments::settingsFor(const Arguments& arguments,
                                                    const check::Checker& cases) {
  for (const Kata& any : katasWithChecks()) {
    if (const Options given = arguments.options(checkOptionsOf(any.info)); !given.empty()) {
      return refuse("--" + given.begin()->first + " belongs with a kata, and not with --cases.");
    }
  }
  return checkSettingsFrom(arguments, cases);
}

std::vector<Flag> CheckArguments::flags() {
  std::vector<Flag> flags{{"seed", "S", "picks the random cases (1)"},
                          {"only", "GROUP", "run just this group of cases; may be repeated"},
                          {"skip", "GROUP", "leave out this group of cases; may be repeated"}};
  for (const Kata& kata : katasWithChecks()) {
    const CheckInfo& info = kata.info.check();
    for (const OptionSpec& option : checkOptionsOf(kata.info)) {
      const auto own = std::ranges::find(info.options, option.key, &OptionSpec::key);
      const bool counts = own != info.options.end();
      flags.push_back(
          {option.key, listValues(counts ? *own : option, "|"),
           kata.info.id.toStdString() + ": " + (counts ? option.label : "no effect on a check")});
    }
  }
  return flags;
}

} // namespace katascope
