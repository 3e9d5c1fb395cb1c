#pragma once

#include "core/story/Story.h"
#include "widgets/stage/Scene.h"

namespace katascope::story {

/// Makes a kata's own picture of a Comparison. It may give null.
using ComparisonScenes = std::function<std::shared_ptr<const Scene>(const Comparison&)>;

/// Expected beside actual: the kata's own picture if it has one, else its boards, else text.
std::shared_ptr<const Scene> pictureOf(const Outcome& outcome, const ComparisonScenes& scenes);

} // namespace katascope::story
