#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb censusVerb();

} // namespace katascope
