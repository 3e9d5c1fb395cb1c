#pragma once

#include "app/cli/Verb.h"

namespace katascope {

/// The verbs that katas declare for themselves, such as poker's census.
std::vector<Verb> kataVerbs();

} // namespace katascope
