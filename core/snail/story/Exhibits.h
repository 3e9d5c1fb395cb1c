#pragma once

#include "core/story/Exhibits.h"

namespace katascope::snail {

const story::Exhibits& exhibits();

} // namespace katascope::snail
