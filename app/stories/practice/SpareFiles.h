#pragma once

#include "app/running/projects/Project.h"
#include "core/story/Story.h"

namespace katascope::practice {

/// Takes out the hidden files that the commands never come to, such as a coach's solution. The
/// warnings name them, and those that stay for the sake of a shown file.
Warnings withholdSpareFiles(running::Project& files, const story::Story& story,
                            const story::Commands& commands);

} // namespace katascope::practice
