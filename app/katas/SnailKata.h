#pragma once

#include "app/katas/Kata.h"

namespace katascope {

Kata snailKata();

} // namespace katascope
