#pragma once

#include "core/story/Story.h"

#include <QString>

namespace katascope::running {

/// Commands for a usual layout. They are Katascope's own words, with nothing from the project in
/// them.
struct Suggestion {
  /// Such as "Maven".
  QString tool;
  story::Commands commands;
};

/// For a project with these files, the likeliest first.
std::vector<Suggestion> suggestionsFor(const story::Files& files);

} // namespace katascope::running
