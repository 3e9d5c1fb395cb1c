#pragma once

#include "app/models/record/Project.h"
#include "app/system/Process.h"
#include "core/check/Check.h"
#include "core/kata/InputSource.h"
#include "core/story/Recording.h"

namespace katascope::record {

/// The user's own shell lines. Any may be empty.
struct Commands {
  static constexpr double usualTimeout = 60;

  QString build{};
  QString test{};
  /// A glob of the JUnit XML files that `test` writes.
  QString report{};
  QString solve{};
  /// What `solve` is held to. Null without it.
  std::shared_ptr<const check::Checker> checker{};
  check::Settings checking{};
  /// In seconds, for each of `build` and `test`.
  double timeout = usualTimeout;

  bool isEmpty() const { return build.isEmpty() && test.isEmpty() && solve.isEmpty(); }
};

/// Refuses commands that could not work on any project.
Result<void> checkCommands(const Commands& commands);

/// Gets the tests' results, if a score is still to come. A refusal ends the run.
using Tested = std::function<Result<void>(const story::Results&)>;

/// Runs them in `folder` of a fresh temporary copy of the project. A failure is Katascope's or the
/// machine's: whatever the commands do is a result.
Result<story::Results> runCommands(ProcessRunner& processes, const Commands& commands,
                                   const Project& project, const std::string& folder,
                                   const IsCancelled& isCancelled, const Tested& tested = {});

} // namespace katascope::record
