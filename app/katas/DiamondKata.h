#pragma once

#include "app/katas/Kata.h"

namespace katascope {

Kata diamondKata();

} // namespace katascope
