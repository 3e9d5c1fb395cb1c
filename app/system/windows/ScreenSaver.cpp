#include "app/system/ScreenSaver.h"

#include <windows.h>

namespace katascope {

ScreenSaverHold::ScreenSaverHold(const QString& /*reason*/)
    : release_([before = ::SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED |
                                                   ES_SYSTEM_REQUIRED)] {
        ::SetThreadExecutionState(before | ES_CONTINUOUS);
      }) {}

} // namespace katascope
