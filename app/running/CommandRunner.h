#pragma once

#include "app/running/Process.h"
#include "core/check/Check.h"
#include "core/kata/InputSource.h"

#include <QStringList>

namespace katascope {

/// The user's solution.
struct Command {
  /// The program first. An argument that is just `{}` stands for the input.
  std::vector<std::string> words;
  QString folder{};
};

/// How to start a solution on an input, for so many seconds.
using Launcher = std::function<ProcessRequest(const std::string& input, double seconds)>;

/// Refuses `{}` where a run has many cases.
Result<Launcher> launcherOf(const Command& command, const check::Checker& checker,
                            const IsCancelled& isStopped);

/// Runs a whole check on this thread.
Result<check::Report> runCheckOn(const Command& command, const check::Checker& checker,
                                 const check::Settings& settings, const check::Observer& observer,
                                 const IsCancelled& isStopped);

} // namespace katascope
