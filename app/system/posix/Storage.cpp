#include "app/system/Storage.h"

#include <QStandardPaths>

namespace katascope {

void placeSettings() {}

QString dataFolder() {
  return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

bool mayReplaceLater(int /*failures*/) {
  return false;
}

} // namespace katascope
