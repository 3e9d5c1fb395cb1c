#pragma once

#include "core/story/Exhibits.h"

namespace katascope::story {

/// Keeps the story's words, and makes each chapter's files, tests, phase, score and figure afresh,
/// by running the exhibits that it chooses. May take seconds.
Result<Story> rerun(Story story, const Exhibits& exhibits);

} // namespace katascope::story
