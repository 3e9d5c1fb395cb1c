#include "app/system/Display.h"

#include <QByteArray>

namespace katascope {

bool hasDisplay() {
  return true;
}

// Qt's offscreen platform does not see the fonts of Windows, and the usual one always starts.
void paintWithoutDisplay() {
  qputenv("QT_QPA_PLATFORM", "windows:dpiawareness=0");
}

std::size_t scanCodeOfQ() {
  return 16;
}

} // namespace katascope
