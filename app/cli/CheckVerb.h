#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb checkVerb();

} // namespace katascope
