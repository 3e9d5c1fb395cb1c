#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb solveVerb();
Verb stepsVerb();

} // namespace katascope
