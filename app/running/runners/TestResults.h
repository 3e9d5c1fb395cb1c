#pragma once

#include "app/running/runners/FoundTest.h"
#include "app/running/runners/Places.h"
#include "app/running/runners/Runner.h"
#include "core/story/review/Recording.h"

namespace katascope::running {

/// Fills in the tests and the skipped ones. Each gets a name of its own, with its group only where
/// that is needed, and a failure gets its place and a message without its stack.
void addTests(story::Results& results, const std::vector<FoundTest>& found, const Runner& runner,
              const Places& places);

} // namespace katascope::running
