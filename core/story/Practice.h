#pragma once

#include "core/story/Recording.h"

// A practice is a story that grows by a chapter each time that its files change.
namespace katascope::story {

/// Whether these are the files after its last chapter. A practice may have no chapter yet.
bool endsWith(const Story& practice, const FileChanges& files);

/// Adds a chapter, named after what its tests did. If no file has changed, it renews the last
/// chapter's results instead, and keeps a score that the new ones lack.
void noteRun(Story& practice, const FileChanges& files, Results results);

} // namespace katascope::story
