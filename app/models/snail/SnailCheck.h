#pragma once

#include "app/models/check/CheckInfo.h"

namespace katascope {

const CheckInfo& snailCheck();

} // namespace katascope
