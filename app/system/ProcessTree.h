#pragma once

#include <sys/types.h>

namespace katascope {

/// Kills a child that leads its own session, and its process group. Where /proc lists them, the
/// rest of its session and all their descendants go too. The child may have just ended: its id
/// cannot pass to another process while any of its session is left.
void killProcessTree(pid_t leader);

} // namespace katascope
