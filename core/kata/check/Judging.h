#pragma once

#include "core/kata/check/Checker.h"
#include "core/kata/check/Finding.h"
#include "core/kata/check/Run.h"

namespace katascope::check {

using Inputs = std::span<const std::string>;

/// One run, judged.
struct Judgement {
  /// One for each input, unless there is a fault.
  std::vector<Finding> findings{};
  std::optional<Finding> fault{};
  /// The lines printed before the fault, which point to the input that probably caused it.
  std::size_t linesBeforeFault = 0;
};

/// The run may hold any bytes. `timeout` is only for the words.
Judgement judge(const Checker& checker, Inputs inputs, const Run& run, double timeout);

/// The inputs as the command gets them, a line each.
std::string linesOf(Inputs inputs);

} // namespace katascope::check
