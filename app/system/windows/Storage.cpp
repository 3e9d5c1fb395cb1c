#include "app/system/Storage.h"

#include <QDir>
#include <QSettings>
#include <QThread>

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

// Windows cannot replace a file while it is read, as by a dojo's board or a virus scanner.
bool mayReplaceLater(int failures) {
  constexpr int mostTries = 10;
  QThread::msleep(20);
  return failures < mostTries;
}

} // namespace katascope
