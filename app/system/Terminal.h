#pragma once

#include "core/kata/InputSource.h"

namespace katascope {

/// Makes the standard streams carry bytes as they are. Call it first in main().
void prepareStreams();

/// Gives each line as soon as it arrives, which QFile and stdio do not.
InputSource standardInput();

bool standardInputIsTerminal();
bool standardErrorIsTerminal();

} // namespace katascope
