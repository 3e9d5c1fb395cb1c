#pragma once

#include "core/story/Story.h"

namespace katascope::story {

/// With the chapter's number before it.
Diagnostic inChapter(std::size_t index, const Diagnostic& diagnostic);

/// On unknown keys, and on what is likely a slip of the pen.
Warnings warningsOnStory(const Story& story);

} // namespace katascope::story
