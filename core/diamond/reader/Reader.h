#pragma once

#include "core/diamond/Diamond.h"
#include "core/kata/Diagnostic.h"

namespace katascope::diamond {

/// One letter in either case, with or without quotes and surrounding space.
Result<Letter> readLetter(std::string_view text);

} // namespace katascope::diamond
