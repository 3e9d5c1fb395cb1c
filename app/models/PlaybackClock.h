#pragma once

#include "app/models/Playback.h"

namespace katascope {

/// Drives the playback in real time for as long as it lives. The timer, a child of the playback,
/// runs only while something moves.
void driveInRealTime(Playback& playback);

} // namespace katascope
