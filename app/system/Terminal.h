#pragma once

#include "core/kata/InputSource.h"

namespace katascope {

/// Gives each line as soon as it arrives, which QFile and stdio do not.
InputSource standardInput();

bool standardInputIsTerminal();
bool standardErrorIsTerminal();

/// What is typed to end standard input.
std::string endOfInputKeys();

} // namespace katascope
