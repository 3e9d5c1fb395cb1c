#pragma once

#include "core/story/Story.h"

// A chapter's fingerprint covers all its files and its results, and none of its words.
namespace katascope {

/// From this step on.
void takeFingerprints(story::Story& story, Step first = {});

/// As removeFiles(), but a chapter that matched its fingerprint still does.
void eraseFiles(story::Story& story, const story::FileNames& names);

/// The first chapter that has a fingerprint, and no longer matches it.
std::optional<Step> firstChangedSinceRecording(const story::Story& story);

} // namespace katascope
