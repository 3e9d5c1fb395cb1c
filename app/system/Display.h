#pragma once

#include <cstddef>

namespace katascope {

/// Whether there is somewhere to open a window.
bool hasDisplay();

/// Has Qt paint for files, the same on any screen or with none. Call it before Qt starts.
void paintWithoutDisplay();

/// Of the key where a US keyboard has Q. The others follow, row by row.
std::size_t scanCodeOfQ();

} // namespace katascope
