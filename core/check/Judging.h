#pragma once

#include "core/check/Checker.h"
#include "core/check/Finding.h"
#include "core/check/Run.h"

namespace katascope::check {

using Inputs = std::span<const std::string>;

/// One run, judged.
struct Judgement {
  /// One for each input. With a crash or a hang, one for each whole line that came before it.
  std::vector<Finding> findings{};
  std::optional<Finding> fault{};
};

/// The run may hold any bytes. `timeout` is what it was given, in seconds.
Judgement judge(const Checker& checker, Inputs inputs, const Run& run, double timeout);

/// The inputs as the command gets them, a line each.
std::string linesOf(Inputs inputs);

} // namespace katascope::check
