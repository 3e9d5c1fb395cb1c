#pragma once

#include "app/running/projects/Project.h"
#include "core/story/Story.h"

namespace katascope::practice {

/// Takes out the hidden files that no command and no other file needs, such as a coach's solution.
/// The warning names them.
Warnings withholdSpareFiles(running::Project& files, const story::Story& story,
                            const story::Commands& commands);

} // namespace katascope::practice
