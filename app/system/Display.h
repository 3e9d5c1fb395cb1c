#pragma once

namespace katascope {

/// Whether there is somewhere to open a window.
bool hasDisplay();

/// Has Qt paint for files, the same on any screen or with none. Call it before Qt starts.
void paintWithoutDisplay();

} // namespace katascope
