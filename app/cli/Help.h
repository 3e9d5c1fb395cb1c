#pragma once

#include "app/cli/Verb.h"

namespace katascope {

/// For the bare command, the overview of every verb.
std::string helpFor(const Verb& verb);

} // namespace katascope
