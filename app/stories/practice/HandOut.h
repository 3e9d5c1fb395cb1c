#pragma once

#include "core/story/Story.h"

#include <QString>

namespace katascope::practice {

/// Makes a project of a story's files as they stand after a chapter, in a new or empty folder. Its
/// commands are the story's, so the window still asks before it runs them. The warnings say what
/// the project lacks.
Result<Warnings> writeChapter(const story::Story& story, Step chapter, const QString& folder,
                              const std::string& who);

} // namespace katascope::practice
