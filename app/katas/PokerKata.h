#pragma once

#include "app/katas/Kata.h"

namespace katascope {

Kata pokerKata();

} // namespace katascope
