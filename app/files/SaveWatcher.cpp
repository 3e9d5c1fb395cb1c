#include "app/files/SaveWatcher.h"

#include <QDateTime>
#include <QFileInfo>

namespace katascope {

SaveWatcher::SaveWatcher(QObject* parent) : QObject(parent) {
  timer_.setInterval(std::chrono::milliseconds(100));
  connect(&timer_, &QTimer::timeout, this, &SaveWatcher::look);
}

void SaveWatcher::watch(std::function<Stamp()> stamp) {
  stamp_ = std::move(stamp);
  announced_ = latest_ = stamp_();
  timer_.start();
}

void SaveWatcher::watchFile(const QString& path) {
  watch([path] {
    const QFileInfo file(path);
    return file.isFile() ? Stamp(qHashMulti(0, file.metadataChangeTime(), file.size()))
                         : std::nullopt;
  });
  if (path.isEmpty()) {
    stop();
  }
}

// One save is often several changes, so it must stand still from one look to the next.
void SaveWatcher::look() {
  const Stamp before = std::exchange(latest_, stamp_());
  if (latest_ == before && std::exchange(announced_, latest_) != latest_ && latest_) {
    emit saved();
  }
}

} // namespace katascope
