#pragma once

#include "core/kata/Diagnostic.h"

namespace katascope::check {

/// Splits a typed command into a program and its arguments, with a shell's quotes and backslashes
/// and a leading `~/`. No shell runs it, so what only a shell could do, such as `|`, is refused.
Result<std::vector<std::string>> splitCommand(std::string_view text, std::string_view home);

} // namespace katascope::check
