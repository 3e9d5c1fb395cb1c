#pragma once

#include "core/check/Check.h"

namespace katascope::fuzz {

/// Runs a whole check, hints and shrinking included, on a program whose faults the bytes choose.
/// Throws std::logic_error if the report contradicts what the program did.
void checkFaultyProgram(std::string_view bytes);

} // namespace katascope::fuzz
