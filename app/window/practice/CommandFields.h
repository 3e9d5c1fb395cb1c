#pragma once

#include "core/story/Commands.h"

#include <QString>

namespace katascope {

/// A line of a project's commands, as a form asks for it.
struct CommandField {
  std::string story::Commands::*line;
  /// Its name in the settings.
  QString key;
  /// With the mark of its Alt key.
  QString label;
  QString hint;
};

/// Build, test, report, solve, cases and serve.
std::vector<CommandField> commandFields();

} // namespace katascope
