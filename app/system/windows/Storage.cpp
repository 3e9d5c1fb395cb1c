#include "app/system/Storage.h"

#include <QDir>
#include <QSettings>

namespace katascope {
namespace {

QString roamingFolder() {
  return QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA", QDir::homePath()));
}

} // namespace

// The registry is no place for inputs of 64 KB, and tests could not be kept out of it.
void placeSettings() {
  QSettings::setDefaultFormat(QSettings::IniFormat);
  QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, roamingFolder());
}

QString dataFolder() {
  return roamingFolder() + QStringLiteral("/katascope/katascope");
}

} // namespace katascope
