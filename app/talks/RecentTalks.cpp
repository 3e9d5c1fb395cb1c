#include "app/talks/RecentTalks.h"

#include <QFileInfo>
#include <QSettings>

namespace katascope {
namespace {

constexpr QLatin1StringView recentKey("talks/recent");
constexpr int mostRecent = 8;

} // namespace

QStringList recentTalks() {
  QStringList paths = QSettings().value(recentKey).toStringList();
  paths.removeAll(QString());
  return paths.mid(0, mostRecent);
}

void noteRecentTalk(const QString& path) {
  QStringList paths = recentTalks();
  paths.prepend(QFileInfo(path).absoluteFilePath());
  paths.removeDuplicates();
  QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

void clearRecentTalks() {
  QSettings().remove(recentKey);
}

} // namespace katascope
