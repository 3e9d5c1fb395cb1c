#pragma once

namespace katascope {

/// The guard's input. The first call starts the guard.
int guardSocket();

} // namespace katascope
