#pragma once

#include "app/models/check/CheckInfo.h"

namespace katascope {

const CheckInfo& pokerCheck();

} // namespace katascope
