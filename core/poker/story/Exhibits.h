#pragma once

#include "core/story/Exhibits.h"

namespace katascope::poker {

const story::Exhibits& exhibits();

} // namespace katascope::poker
