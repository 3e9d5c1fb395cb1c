#pragma once

#include "app/models/KataInfo.h"

namespace katascope {

/// Keeps a kata's input for the next start. A large one goes to a file beside the program's data.
void storeInput(const KataInfo& kata, const KataInput& input);

/// What was stored, or else the first example. A damaged option has its default.
KataInput storedInput(const KataInfo& kata);

} // namespace katascope
