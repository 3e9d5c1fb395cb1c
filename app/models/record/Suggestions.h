#pragma once

#include "app/models/record/Commands.h"

namespace katascope::record {

/// Commands for a usual layout. They are Katascope's own words, with nothing from the project in
/// them.
struct Suggestion {
  /// Such as "Maven".
  QString tool;
  Commands commands;
};

/// For a project with these files, the likeliest first.
std::vector<Suggestion> suggestionsFor(const story::Files& files);

} // namespace katascope::record
