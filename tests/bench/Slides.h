#pragma once

#include "app/slides/BuiltSlide.h"

namespace katascope::bench {

BuiltSlide slideFor(const SlideSpec& spec);
BuiltSlide snailSlide(const std::string& input);

/// Plays the slide's range as the window would, and gives the moment of each frame.
std::vector<Moment> momentsOf(const BuiltSlide& built, int framesPerSecond, double speed);

} // namespace katascope::bench
