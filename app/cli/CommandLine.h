#pragma once

#include "app/cli/Verb.h"

namespace katascope {

/// Picks the verb, starts as much of Qt as it needs, and runs it.
ExitCode runCommandLine(int argc, char** argv);

} // namespace katascope
