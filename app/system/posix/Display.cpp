#include "app/system/Display.h"

#include <QByteArray>

namespace katascope {

bool hasDisplay() {
#ifdef Q_OS_MACOS
  return true;
#else
  return !qEnvironmentVariableIsEmpty("DISPLAY") ||
         !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
         !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#endif
}

void paintWithoutDisplay() {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  for (const char* variable : {"QT_QPA_PLATFORMTHEME", "XDG_CURRENT_DESKTOP"}) {
    qunsetenv(variable);
  }
}

// As X11 and Wayland count. Qt has no scan codes on macOS.
std::size_t scanCodeOfQ() {
  return 24;
}

} // namespace katascope
