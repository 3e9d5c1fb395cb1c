#pragma once

#include "core/diamond/Diamond.h"
#include "core/story/Exhibit.h"

/// The diamond story's versions. Most fake their answers, and the program's solver uses none.
namespace katascope::diamond::exhibit {

using Row = std::string;
using Code = Rows (*)(char letter);

} // namespace katascope::diamond::exhibit
