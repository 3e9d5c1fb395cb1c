#pragma once

#include "app/running/projects/Project.h"

namespace katascope::practice {

/// Makes the folder if it is not there, and refuses one that is not empty. A failure leaves
/// nothing.
Result<void> writeNewProject(const running::Project& files, const QString& place);

} // namespace katascope::practice
