#pragma once

#include "core/story/Story.h"

namespace katascope::story {

/// Whether the changes only give new names to things in these files: functions, variables, tests
/// or the files themselves. It knows no language, and says no when in doubt.
bool onlyRenames(const FileChanges& files, const FileChanges& changes);

} // namespace katascope::story
