#pragma once

#include "app/cli/Verb.h"

namespace katascope {

Verb storyVerb();

} // namespace katascope
