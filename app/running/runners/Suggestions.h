#pragma once

#include "core/story/Story.h"

#include <QString>

namespace katascope::running {

/// Commands for a usual layout.
struct Suggestion {
  /// Such as "Maven".
  QString tool;
  story::Commands commands;
  /// As a Runner's.
  std::string syntaxCheck{};
};

/// For a project with these files, the likeliest first. Its folder may hold a Python of its own.
std::vector<Suggestion> suggestionsFor(const story::FileChanges& files, const QString& folder);

} // namespace katascope::running
