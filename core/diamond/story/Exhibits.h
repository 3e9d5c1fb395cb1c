#pragma once

#include "core/story/Exhibits.h"

namespace katascope::diamond {

const story::Exhibits& exhibits();

} // namespace katascope::diamond
