#pragma once

#include "core/check/Checker.h"
#include "core/check/Report.h"
#include "core/check/Run.h"

#include <set>

namespace katascope::check {

using GroupTitles = std::set<std::string>;

struct Settings {
  static constexpr double shortestTimeout = 0.05;
  static constexpr double longestTimeout = 3600;

  /// In seconds, for each run.
  double timeout = 10;
  std::uint64_t seed = 1;
  /// The groups that are not to be run.
  GroupTitles skipped{};
  /// The runner keeps one process for many cases, so each is put alone and a crash costs little.
  bool isServed = false;
};

/// The groups to skip, from titles as a user types them. With any in `only`, all others are
/// skipped. Refuses a title that no group has, and a choice that leaves none.
Result<GroupTitles> skippedGroups(const Checker& checker, const std::vector<std::string>& only,
                                  const std::vector<std::string>& skip);

/// The cases, with none of them run yet.
Report plannedReport(const Checker& checker, const Settings& settings);

/// Runs the cases, shrinks the smallest wrong answer and the smallest fault, and looks for their
/// causes. A failure means that the command could not start.
Result<Report> runCheck(const Checker& checker, const Runner& runner, const Settings& settings = {},
                        const Observer& observer = {});

/// Judges an output that the user got by other means. The input comes from Checker::readCase().
Report checkOutput(const Checker& checker, const std::string& input, std::string output);

} // namespace katascope::check
