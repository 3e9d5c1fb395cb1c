#include "app/files/SaveWatcher.h"

#include <QFileInfo>

namespace katascope {

SaveWatcher::SaveWatcher(QObject* parent) : QObject(parent) {
  timer_.setSingleShot(true);
  for (const auto changed :
       {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
    connect(&system_, changed, this, [this](const QString& path) {
      // Its name may now be another's, which the next look finds.
      system_.removePath(path);
      lookSoon();
    });
  }
  connect(&timer_, &QTimer::timeout, this, [this] {
    waited_.invalidate();
    looking_.start([look = look_](Job&) { return Result<Look>(look()); },
                   [this](const Result<Look>& found) {
                     const Look before = std::exchange(announced_, found.value_or(announced_));
                     follow(announced_.paths);
                     if (announced_.stamp && announced_.stamp != before.stamp) {
                       emit saved();
                     } else if (announced_.logStamp != before.logStamp) {
                       emit logged();
                     }
                   });
  });
}

void SaveWatcher::watch(std::function<Look()> look) {
  stop();
  look_ = std::move(look);
  announced_ = look_();
  follow(announced_.paths);
}

void SaveWatcher::stop() {
  timer_.stop();
  looking_.cancel();
  refused_.clear();
  if (const QStringList paths = system_.files() + system_.directories(); !paths.isEmpty()) {
    system_.removePaths(paths);
  }
}

// One save is often several changes, so they must pause first, unless they never do.
void SaveWatcher::lookSoon() {
  constexpr int pause = 25;
  constexpr int longestWait = 400;
  if (!waited_.isValid()) {
    waited_.start();
  }
  if (!waited_.hasExpired(longestWait) || !timer_.isActive()) {
    timer_.start(pause);
  }
}

void SaveWatcher::follow(const QStringList& paths) {
  const QStringList known = system_.files() + system_.directories();
  QSet<QString> stale(known.begin(), known.end());
  QSet<QString> wanted;
  for (QString path : paths) {
    // What is not there shows first in the nearest folder that is.
    while (!stale.contains(path) && !QFileInfo::exists(path) && path != QFileInfo(path).path()) {
      path = QFileInfo(path).path();
    }
    wanted << path;
  }
  const QSet<QString> fresh = wanted - stale - refused_;
  if (stale -= wanted; !stale.isEmpty()) {
    system_.removePaths(stale.values());
  }
  refused_ &= wanted;
  if (!fresh.isEmpty()) {
    const QStringList failed = system_.addPaths(fresh.values());
    refused_ += QSet(failed.begin(), failed.end());
    // They may have changed between the look and now.
    lookSoon();
  } else if (!refused_.isEmpty()) {
    // The system has a limit on watches.
    timer_.start(std::chrono::seconds(1));
  }
}

} // namespace katascope
