#include "app/models/check/SaveWatcher.h"

#include <QFileInfo>

namespace katascope {

SaveWatcher::SaveWatcher(QObject* parent) : QObject(parent) {
  settling_.setSingleShot(true);
  settling_.setInterval(std::chrono::milliseconds(120));
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this] { settling_.start(); });
  // A folder in which something else changes all the time must not put the look off for ever.
  connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
    if (!settling_.isActive()) {
      settling_.start();
    }
  });
  connect(&settling_, &QTimer::timeout, this, &SaveWatcher::look);
}

void SaveWatcher::watch(const QString& path) {
  settling_.stop();
  if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
    watcher_.removePaths(watched);
  }
  path_ = path;
  if (!path.isEmpty()) {
    seen_ = stamp();
    watcher_.addPaths({path, QFileInfo(path).absolutePath()});
  }
}

SaveWatcher::Stamp SaveWatcher::stamp() const {
  const QFileInfo file(path_);
  return {file.lastModified(), file.size()};
}

void SaveWatcher::look() {
  if (QFileInfo::exists(path_) && stamp() != seen_) {
    // A watch follows the old file, and not the one that has taken its name.
    watch(QString(path_));
    emit saved();
  }
}

} // namespace katascope
