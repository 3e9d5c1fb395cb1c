#pragma once

#include "app/cli/Arguments.h"
#include "app/katas/Kata.h"
#include "app/models/check/CheckInfo.h"
#include "core/check/Check.h"

namespace katascope {

/// What the flags of `check` choose. `record` takes them too.
struct CheckArguments {
  const Kata* kata = nullptr;
  CheckPlan plan;
  check::Settings settings;
  /// Those that the flags gave.
  Options options{};

  /// Refuses a kata that has no check, and another kata's option.
  static Result<CheckArguments> from(const Arguments& arguments, const std::string& kata);
  /// The same for a file of cases, which has no kata and no options.
  static Result<check::Settings> settingsFor(const Arguments& arguments,
                                             const check::Checker& cases);
  /// All but --timeout, which each verb words for itself.
  static std::vector<Flag> flags();
};

} // namespace katascope
