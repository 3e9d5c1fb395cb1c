#pragma once

#include "core/kata/story/Story.h"

namespace katascope::diamond {

/// Lives as long as the program, so that each version is counted only once.
const story::Story& theStory();

} // namespace katascope::diamond
