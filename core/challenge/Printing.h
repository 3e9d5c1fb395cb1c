#pragma once

#include "core/challenge/Challenge.h"

namespace katascope::challenge {

/// For a terminal.
std::string textOf(const Challenge& challenge);

} // namespace katascope::challenge
