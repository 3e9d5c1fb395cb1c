#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb bareVerb();
Verb showVerb();

} // namespace katascope
