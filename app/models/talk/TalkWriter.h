#pragma once

#include "app/models/talk/Talk.h"

namespace katascope {

/// The bytes of a walkthrough file: a key a line, always in the same order, so that a small change
/// is a small diff. Refuses a talk that is past the limits, since it could not be opened again.
Result<std::string> writeTalk(const Talk& talk);

} // namespace katascope
