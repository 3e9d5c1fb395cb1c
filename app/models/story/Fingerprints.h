#pragma once

#include "core/story/Story.h"

// A chapter's fingerprint covers all its files and its results, and none of its words.
namespace katascope {

void takeFingerprints(story::Story& story);

/// The first chapter that has a fingerprint, and no longer matches it.
std::optional<Step> firstChangedSinceRecording(const story::Story& story);

} // namespace katascope
