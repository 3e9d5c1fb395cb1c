#pragma once

#include "app/export/Request.h"
#include "app/slides/BuiltSlide.h"

namespace katascope {

/// A moment that stays on show for some frames.
struct Still {
  Moment moment;
  int frames = 1;
};

/// Calls the visitor, until it refuses, for each picture that an export takes of a slide's range:
/// each step at rest, or for an animation each frame that differs from the one before.
///
/// An animation is timed by a Playback, as the window is. It rests on the first step, for as long
/// as that step takes, and on the last.
Result<void> forEachStill(const BuiltSlide& built, const ExportSettings& settings,
                          const std::function<Result<void>(Still)>& visitor);

/// How long an animation stays on its very last picture, at any speed.
int closingFrames(const Format& format);

} // namespace katascope
