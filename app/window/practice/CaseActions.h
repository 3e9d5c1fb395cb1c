#pragma once

#include "app/models/SlideSpec.h"
#include "core/story/Story.h"

// What can be done with a case that a learner's code or tests fall short on.
namespace katascope {

/// Puts the test on the clipboard, or else the input and its answer. Returns words that say so.
QString copyCase(const Comparison& shown, const std::optional<std::string>& test);

/// Under the options that the story is scored by. It has a kata.
SlideSpec slideToExplore(const story::Story& story, const std::string& input);

} // namespace katascope
