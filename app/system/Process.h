#pragma once

#include "core/check/Run.h"
#include "core/kata/InputSource.h"

#include <QProcess>

#include <functional>
#include <string>

namespace katascope {

struct ProcessRequest {
  /// The program first. It is looked up in PATH unless it holds a slash.
  QStringList arguments;
  /// Empty for the current folder.
  QString folder{};
  std::string input{};
  double seconds = 10;
  /// Asked every few milliseconds.
  IsCancelled isStopped = [] { return false; };
};

/// Runs programs one after another, with no shell and with this process's environment. However a
/// run ends, what it started ends with it: even if this process is killed, for then the guard does
/// it.
class ProcessRunner {
public:
  ProcessRunner();
  ~ProcessRunner();
  ProcessRunner(const ProcessRunner&) = delete;
  ProcessRunner& operator=(const ProcessRunner&) = delete;

  /// Blocks until the program has ended. Call it on the thread that made this.
  Result<check::Run> run(const ProcessRequest& request);

private:
  void tellGuard(qint64 leader);

  QProcess guard_;
};

/// Call this first in main(). The guard is this same program under a flag of its own. It is told
/// each run's process on its input, and ends the last one when that input closes.
void becomeGuardIfAsked(int argc, char** argv);

} // namespace katascope
