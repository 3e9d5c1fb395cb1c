#pragma once

#include <sys/types.h>

namespace katascope {

/// Kills a child that leads its own session, and its process group. Where /proc lists them, the
/// rest of its session and all their descendants go too. The child must not have been waited for,
/// so that its id cannot have passed to another process.
void killProcessTree(pid_t leader);

} // namespace katascope
