#pragma once

#include "app/models/KataInfo.h"
#include "app/running/Trial.h"

namespace katascope::practice {

/// Refuses commands that could not work. The kata, or the file of cases, is looked for only if
/// there is a score. `folder` is where the commands run.
Result<running::Plan> planOf(const story::Commands& commands, KataFinder findKata,
                             const QString& folder = {});

} // namespace katascope::practice
