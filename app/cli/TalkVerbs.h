#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb presentVerb();
Verb verifyVerb();

} // namespace katascope
