#pragma once

#include "app/running/Trial.h"
#include "app/running/projects/Copy.h"

namespace katascope::running {

/// A project whose tests are to be tried against other code.
struct ChallengedProject {
  /// The user's folder, if there is one.
  QString origin;
  Project all;
  /// The text of its sources, with none that is secret or ignored.
  story::FileChanges files;
  Plan plan;
};

/// A copy of a project in which some files are other than the user's.
class Workbench {
public:
  explicit Workbench(const QString& origin) : copy_(origin, Copy::Use::Practice) {}

  /// False if it does not build.
  Result<bool> build(const ChallengedProject& project,
                     const std::map<std::string, std::string>& changed,
                     const IsCancelled& isCancelled);
  /// Of what was built last.
  Shell shell(const IsCancelled& isCancelled) const { return copy_.shellIn({}, isCancelled); }
  QString scratchPath() const { return copy_.scratchPath(); }

private:
  Copy copy_;
};

/// Runs the tests alone, with no build and no score.
Result<story::Results> runTestsOf(const ChallengedProject& project, const Shell& shell,
                                  double seconds);

} // namespace katascope::running
