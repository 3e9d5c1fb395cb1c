#pragma once

#include "app/models/KataInfo.h"
#include "app/running/Trial.h"

namespace katascope::practice {

/// Refuses commands that could not work. The kata is looked for only if there is a score.
Result<running::Plan> planOf(const story::Commands& commands, KataFinder findKata);

} // namespace katascope::practice
