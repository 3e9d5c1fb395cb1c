#pragma once

#include "app/running/Process.h"

namespace katascope::running {

/// Where and how a project's shell lines run.
struct Shell {
  /// The top of the project's copy, and the folder in it where the lines run.
  QString root;
  QString folder;
  QProcessEnvironment environment;
  IsCancelled isCancelled;
  /// From the project's files of secrets, which its code may print.
  QStringList secrets{};

  ProcessRequest requestFor(const std::string& line, double seconds) const;
  /// What a command printed, as a story may keep it: plain, with paths as in the project, and with
  /// nothing private.
  std::string readable(std::string_view bytes) const;
};

} // namespace katascope::running
