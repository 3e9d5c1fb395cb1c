#pragma once

#include "core/kata/Diagnostic.h"

#include <functional>
#include <string>

namespace katascope::check {

/// For each of standard output and standard error, in one run.
constexpr std::size_t maxOutputBytes = std::size_t{16} << 20;

enum class Ending { Exited, Signalled, TimedOut, Flooded, Stopped };

/// What one start of the checked command did. The texts are raw bytes.
struct Run {
  std::string output{};
  std::string errors{};
  Ending ending = Ending::Exited;
  int exitCode = 0;
  /// Such as "Segmentation fault".
  std::string signal{};
  double seconds = 0;
};

/// Starts the command on an input, which has no final line end, and ends it after `seconds`.
/// A failure means that it could not start.
using Runner = std::function<Result<Run>(const std::string& input, double seconds)>;

inline bool succeeded(const Run& run) {
  return run.ending == Ending::Exited && run.exitCode == 0;
}

} // namespace katascope::check
