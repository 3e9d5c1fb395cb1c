#pragma once

#include "core/kata/InputSource.h"

namespace katascope {

/// Gives each line as soon as it arrives, which QFile and stdio do not.
InputSource standardInput();

bool standardInputIsTerminal();
bool standardErrorIsTerminal();

} // namespace katascope
