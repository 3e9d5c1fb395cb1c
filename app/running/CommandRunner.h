#pragma once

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

/// Runs a whole check on this thread. Refuses `{}` where a run has many cases.
Result<check::Report> runCheckOn(const Command& command, const check::Checker& checker,
                                 const check::Settings& settings, const check::Observer& observer,
                                 const IsCancelled& isStopped);

} // namespace katascope
