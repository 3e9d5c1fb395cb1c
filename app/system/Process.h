#pragma once

#include "core/kata/check/Run.h"

namespace katascope {

struct ProcessRequest {
  /// The program first. It is looked up in PATH unless it holds a slash.
  std::vector<std::string> arguments;
  /// Empty for the current folder.
  std::string folder{};
  std::string input{};
  double seconds = 10;
  /// Asked every few milliseconds.
  std::function<bool()> isStopped = [] { return false; };
};

/// Runs a program to its end, with no shell and with this process's environment. It blocks, and may
/// be called on any thread. However the run ends, Ctrl-C included, what it started ends with it.
Result<check::Run> runProcess(const ProcessRequest& request);

} // namespace katascope
