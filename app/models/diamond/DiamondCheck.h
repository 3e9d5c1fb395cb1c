#pragma once

#include "app/models/check/CheckInfo.h"

namespace katascope {

const CheckInfo& diamondCheck();

} // namespace katascope
