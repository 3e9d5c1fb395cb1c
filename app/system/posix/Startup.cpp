#include "app/system/Startup.h"

namespace katascope {

void prepareProcess() {}

} // namespace katascope
