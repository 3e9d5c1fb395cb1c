#pragma once

#include "core/check/Checker.h"
#include "core/kata/Options.h"
#include "core/trace/Following.h"

#include <QString>

#include <memory>

namespace katascope {

/// A kata's checker under some options, with the words that tell a user how to connect to it.
struct CheckPlan {
  std::shared_ptr<const check::Checker> checker;
  QString gets;
  QString prints;
  /// A small case, as the command would get it.
  std::string example;
};

/// A kata's one declaration of how a solution is checked.
struct CheckInfo {
  /// Those that change the check. One with the key of a kata's own option stands in for it.
  std::vector<OptionSpec> options;
  /// It is given every one of the options above.
  Result<CheckPlan> (*plan)(const Options& options) = nullptr;
  /// How a run of the solution is read. Without it, the kata has no traces.
  trace::Follower follower{};
};

} // namespace katascope
