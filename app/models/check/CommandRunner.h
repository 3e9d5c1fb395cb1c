#pragma once

#include "core/kata/check/Checker.h"
#include "core/kata/check/Run.h"

namespace katascope {

/// The user's solution.
struct Command {
  /// The program first. An argument that is just `{}` stands for the input.
  std::vector<std::string> words;
  std::string folder{};
};

/// Refuses `{}` where a run has many cases.
Result<check::Runner> runnerFor(Command command, const check::Checker& checker,
                                std::function<bool()> isStopped);

} // namespace katascope
