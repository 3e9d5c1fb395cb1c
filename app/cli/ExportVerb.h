#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb exportVerb();

} // namespace katascope
