#pragma once

#include "core/kata/check/Checker.h"
#include "core/kata/check/Report.h"
#include "core/kata/check/Run.h"

namespace katascope::check {

struct Settings {
  static constexpr double shortestTimeout = 0.05;
  static constexpr double longestTimeout = 3600;

  /// In seconds, for each run.
  double timeout = 10;
  std::uint64_t seed = 1;
};

/// The cases, with none of them run yet.
Report plannedReport(const Checker& checker, std::uint64_t seed);

/// Is shown the report before the first run and whenever it has changed.
using Observer = std::function<void(const Report&)>;

/// Runs the cases up to the first fault, shrinks the smallest failure and looks for its cause.
/// A failure means that the command could not start.
Result<Report> runCheck(const Checker& checker, const Runner& runner, Settings settings = {},
                        const Observer& observer = {});

/// Judges an output that the user got by other means. The input comes from Checker::readCase().
Report checkOutput(const Checker& checker, const std::string& input, std::string output);

} // namespace katascope::check
